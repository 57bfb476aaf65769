//go:build unix && !darwin && !android && !ios && !phone

package platform

func reducedMotion() bool {
	return ask("gsettings", "get", "org.gnome.desktop.interface", "enable-animations") == "false"
}

// systemLocales has nothing to add to the environment.
func systemLocales() []string { return nil }
