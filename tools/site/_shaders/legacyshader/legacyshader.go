// Package legacyshader stands in for the engine's way into its compiler of shaders.
package legacyshader

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2/internal/shaderir"
	"github.com/hajimehoshi/ebiten/v2/internal/standin/precompiled"
)

// Unit is what a shader counts in.
type Unit int

// The units. The engine's own shaders count in pixels.
const (
	Texels Unit = iota
	Pixels
)

// CompileShader returns a program that has no code but the mention of the uniforms that
// the shader uses. The engine merges draw calls that differ only in the others.
func CompileShader(source []byte) (*shaderir.Program, Unit, error) {
	shader := precompiled.Find(shaderir.CalcSourceID(source))
	if shader == nil {
		return nil, Pixels, errors.New("the web version has only the shaders that tools/site/_shaders/precompile lists")
	}
	var mentions shaderir.Stmt
	for _, index := range shader.UsedUniforms {
		mentions.Exprs = append(mentions.Exprs, shaderir.Expr{Type: shaderir.UniformVariable, Index: index})
	}
	return &shaderir.Program{
		SourceID: shader.ID, UniformNames: shader.UniformNames, Uniforms: shader.Uniforms,
		VertexFunc: shaderir.VertexFunc{Block: &shaderir.Block{Stmts: []shaderir.Stmt{mentions}}},
	}, Pixels, nil
}
