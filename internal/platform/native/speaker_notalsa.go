//go:build !js && !(linux && !android && (amd64 || arm64))

package native

func silenceDriver() {}
