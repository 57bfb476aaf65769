package main

import (
	"bytes"
	"embed"
	"text/template"
)

//go:embed texts
var texts embed.FS

// fill returns a template of the folder texts, filled in.
func fill(name string, values any) ([]byte, error) {
	text, err := template.ParseFS(texts, "texts/"+name)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = text.Execute(&out, values)
	return out.Bytes(), err
}
