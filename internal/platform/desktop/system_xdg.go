//go:build unix && !darwin

package desktop

func reducedMotion() bool {
	return outputOf("gsettings", "get", "org.gnome.desktop.interface", "enable-animations") == "false"
}

// systemLocales has nothing to add to the environment.
func systemLocales() []string { return nil }
