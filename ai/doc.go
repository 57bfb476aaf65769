// Package ai plays 2048 and judges other players' moves.
//
// A [Player] looks ahead with expectimax. It judges the boards at the end of its
// search with a trained [Model] if it has one for their size, and otherwise with a
// general evaluation. A model for 4x4 can also have an endgame, which keeps the large
// tiles in a block and knows exact values there. A player is given a board and
// never the seed, so it knows no more of the coming tiles than a person does.
package ai
