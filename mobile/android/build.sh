#!/bin/sh
# Builds dist/twenty48-debug.apk, or names the tools that are missing.
# Run it in the module's root.
set -eu
. mobile/common.sh

# These two follow app/build.gradle.
oldest_api=26
newest_api=36

# Older NDKs do not align libraries to the 16 KB pages of newer phones.
oldest_ndk=28

find_sdk() {
	for folder in "$HOME/Android/Sdk" "$HOME/Library/Android/sdk"; do
		if [ -d "$folder" ]; then
			echo "$folder"
			return
		fi
	done
}
export ANDROID_HOME="${ANDROID_HOME:-$(find_sdk)}"

# find_ndk prints the folder of an NDK that is new enough, if there is one.
find_ndk() {
	if [ -n "${ANDROID_NDK_HOME:-}" ]; then
		set -- "$ANDROID_NDK_HOME"
	else
		set -- "$ANDROID_HOME"/ndk/*
	fi
	found=
	for folder in "$@"; do
		[ -f "$folder/source.properties" ] || continue
		while IFS=' =' read -r name value; do
			if [ "$name" = Pkg.Revision ] && [ "${value%%.*}" -ge $oldest_ndk ]; then
				found=$folder
			fi
		done <"$folder/source.properties"
	done
	echo "$found"
}

# The Android plugin in app/build.gradle needs Gradle 8.13, and uses a part that Gradle 9.6 removed.
gradle_fits() {
	case $(gradle --version) in
	*"Gradle 8.1"[3-9]* | *"Gradle 9."[0-5][!0-9]*) ;;
	*) return 1 ;;
	esac
}

need_program go "the Go toolchain"
need_program javac "a JDK, 17 or later"
gradle_fits 2>/dev/null || lack "gradle: Gradle, from 8.13 to 9.5"
if [ ! -d "$ANDROID_HOME" ]; then
	lack "the Android SDK and NDK: set ANDROID_HOME to the SDK's folder"
else
	[ -f "$ANDROID_HOME/platforms/android-$newest_api/android.jar" ] ||
		lack "the Android SDK's platform $newest_api: sdkmanager 'platforms;android-$newest_api'"
	ANDROID_NDK_HOME=$(find_ndk)
	export ANDROID_NDK_HOME
	[ -n "$ANDROID_NDK_HOME" ] ||
		lack "the Android NDK, r$oldest_ndk or later: install it with sdkmanager, or set ANDROID_NDK_HOME"
fi
stop_if_lacking Android

mkdir -p mobile/android/app/libs dist
bind -target android/arm64,android/arm,android/amd64 -androidapi $oldest_api \
	-javapkg twenty48 -o mobile/android/app/libs/game.aar
gradle --project-dir mobile/android assembleDebug
cp mobile/android/app/build/outputs/apk/debug/app-debug.apk dist/twenty48-debug.apk
echo "Install it with: adb install -r dist/twenty48-debug.apk"
