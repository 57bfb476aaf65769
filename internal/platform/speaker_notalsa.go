//go:build !js && !(linux && !android && (amd64 || arm64))

package platform

func silenceDriver() {}
