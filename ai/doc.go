// Package ai plays 2048 and judges other players' moves.
//
// A [Player] looks ahead with expectimax. It judges the boards at the end of its
// search with a trained [Model] if it has one for their size, and otherwise with a
// general evaluation. It is given a board and never the seed, so it knows no more
// of the coming tiles than a person does.
package ai
