// Package core holds the rules of 2048: boards from 2x2 to 8x8, moves, merge rules,
// walls, limits, power-ups, dealers, seeded chance, and the record from which any game can be played again.
//
// It reads no clock, no file and no source of randomness, so the same [Record]
// gives the same [Game] on every platform. Use a [Board] to try moves, and a
// Game to play them.
//
// To store a value, use its text: MarshalText for a Record or [Rules], String and
// the Parse functions for the rest. What encoding/json makes of the rest may change.
package core
