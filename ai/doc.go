// Package ai plays 2048 and judges other players' moves.
//
// A [Player] looks ahead with expectimax. On 4x4 it judges the boards at the end
// of its search with a trained [Model]; on other sizes, or with no model, with a
// general evaluation. It is given a board and never the seed, so it knows no more
// of the coming tiles than a person does.
package ai
