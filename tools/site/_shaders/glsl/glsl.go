// Package glsl stands in for the one with which the engine writes shaders for OpenGL.
package glsl

import (
	"github.com/hajimehoshi/ebiten/v2/internal/shaderir"
	"github.com/hajimehoshi/ebiten/v2/internal/standin/precompiled"
)

// GLSLVersion is a version of the language.
type GLSLVersion int

// The versions. WebGL always has the second.
const (
	GLSLVersionDefault GLSLVersion = iota
	GLSLVersionES300
)

// Compile returns the code of a program from the stand-in for legacyshader.
func Compile(program *shaderir.Program, _ GLSLVersion) (vertex, fragment string) {
	shader := precompiled.Find(program.SourceID)
	return shader.Vertex, shader.Fragment
}
