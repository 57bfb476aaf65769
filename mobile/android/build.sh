#!/bin/sh
# Builds dist/twenty48-debug.apk, or names the tools that are missing.
# Run it in the module's root.
set -eu
. mobile/common.sh

# These two follow app/build.gradle.
oldest_api=26
newest_api=36

find_sdk() {
	for folder in "$HOME/Android/Sdk" "$HOME/Library/Android/sdk"; do
		if [ -d "$folder" ]; then
			echo "$folder"
			return
		fi
	done
}
export ANDROID_HOME="${ANDROID_HOME:-$(find_sdk)}"

need_program go "the Go toolchain"
need_program javac "a JDK, 17 or later"
need_program gradle "Gradle, 8.13 or later"
if [ ! -d "$ANDROID_HOME" ]; then
	lack "the Android SDK and NDK: set ANDROID_HOME to the SDK's folder"
else
	[ -f "$ANDROID_HOME/platforms/android-$newest_api/android.jar" ] ||
		lack "the Android SDK's platform $newest_api: sdkmanager 'platforms;android-$newest_api'"
	[ -d "${ANDROID_NDK_HOME:-$ANDROID_HOME/ndk}" ] ||
		lack "the Android NDK, r28 or later: install it with sdkmanager, or set ANDROID_NDK_HOME"
fi
stop_if_lacking Android

mkdir -p mobile/android/app/libs dist
bind -target android/arm64,android/arm,android/amd64 -androidapi $oldest_api \
	-javapkg twenty48 -o mobile/android/app/libs/game.aar
gradle --project-dir mobile/android assembleDebug
cp mobile/android/app/build/outputs/apk/debug/app-debug.apk dist/twenty48-debug.apk
echo "Install it with: adb install -r dist/twenty48-debug.apk"
