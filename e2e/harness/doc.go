// Package harness runs the real game for tests and benchmarks: headless, in a
// window on a private X display, as a guest of the engine with a gamepad, and
// in Chromium, Firefox and Wine.
//
// Start from a [Rig]. Every function takes or remembers a [testing.TB], fails
// it when something goes wrong, and stops what it started when the test ends.
// A [Model] says what state to expect; a [Remote] reads the state there is.
package harness
