function startMirror() {}
