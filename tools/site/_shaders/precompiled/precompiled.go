// Package precompiled holds the engine's own shaders, but for those with a colour matrix.
// The game has no others. The program in ../precompile writes the variable shaders.
package precompiled

import "github.com/hajimehoshi/ebiten/v2/internal/shaderir"

// Shader is what the engine needs of a shader in order to draw with WebGL.
type Shader struct {
	ID               shaderir.SourceID
	UniformNames     []string
	Uniforms         []shaderir.Type
	UsedUniforms     []int
	Vertex, Fragment string // in GLSL
}

// Find returns the shader whose source has an ID, or nil.
func Find(id shaderir.SourceID) *Shader {
	for i := range shaders {
		if shaders[i].ID == id {
			return &shaders[i]
		}
	}
	return nil
}
