// Precompile compiles the engine's own shaders, and prints them as the missing file of
// package precompiled.
package main

import (
	"fmt"
	"log"
	"slices"

	"github.com/hajimehoshi/ebiten/v2/internal/builtinshader"
	"github.com/hajimehoshi/ebiten/v2/internal/legacyshader"
	"github.com/hajimehoshi/ebiten/v2/internal/shaderir"
	"github.com/hajimehoshi/ebiten/v2/internal/shaderir/glsl"
)

func main() {
	fmt.Println("package precompiled")
	fmt.Println(`import "github.com/hajimehoshi/ebiten/v2/internal/shaderir"`)
	fmt.Println("var shaders = []Shader{")
	printShader([]byte(builtinshader.ClearShaderSource))
	for filter := range builtinshader.Filter(builtinshader.FilterCount) {
		for address := range builtinshader.Address(builtinshader.AddressCount) {
			printShader(builtinshader.ShaderSource(filter, address))
		}
	}
	fmt.Println("}")
}

func printShader(source []byte) {
	program, _, err := legacyshader.CompileShader(source)
	if err != nil {
		log.Fatal(err)
	}
	vertex, fragment := glsl.Compile(program, glsl.GLSLVersionES300)
	fmt.Printf("{%#v, %#v, %#v, %#v, %q, %q},\n",
		shaderir.CalcSourceID(source), program.UniformNames, program.Uniforms, usedUniforms(program), vertex, fragment)
}

// usedUniforms returns the indexes of the uniforms that the engine does not set to zero.
func usedUniforms(program *shaderir.Program) (used []int) {
	var owners []int
	for i, uniform := range program.Uniforms {
		owners = append(owners, slices.Repeat([]int{i}, uniform.DwordCount())...)
	}
	words := slices.Repeat([]uint32{1}, len(owners))
	program.FilterUniformVariables(words)
	for i, word := range words {
		if word != 0 {
			used = append(used, owners[i])
		}
	}
	return slices.Compact(used)
}
