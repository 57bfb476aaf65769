#!/bin/sh
# Builds dist/ios/Twenty48.app for the simulator, or names the tools that are missing.
# Run it in the module's root.
set -eu
. mobile/common.sh

oldest_ios=15.0 # as in Twenty48.xcconfig

need_program go "the Go toolchain"
xcrun --sdk iphonesimulator --show-sdk-path >/dev/null 2>&1 ||
	lack "Xcode with the iOS SDK (xcodebuild and xcrun), which only macOS has"
stop_if_lacking iOS

bind -target ios -iosversion $oldest_ios -o mobile/ios/Mobile.xcframework
xcodebuild -project mobile/ios/Twenty48.xcodeproj -target Twenty48 -configuration Release -sdk iphonesimulator \
	SYMROOT="$PWD/.cache/ios" CONFIGURATION_BUILD_DIR="$PWD/dist/ios" CODE_SIGNING_ALLOWED=NO
echo "Install it with: xcrun simctl install booted dist/ios/Twenty48.app"
