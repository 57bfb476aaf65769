package control

import (
	"errors"

	"twenty48/internal/leaderboard/online"
)

// submit sends the game to the leaderboard. The game goes on while it waits for the answer.
func (p Protocol) submit(name string) (result answer, err error) {
	if name == "" {
		return answer{}, errors.New("submit takes a name after it")
	}
	delivered := make(chan online.Delivery, 1)
	p.Own(func() {
		result.State = p.state()
		err = p.Leaderboard.Submit(p.Session.Game().Record(), name, func(d online.Delivery) { delivered <- d })
	})
	if err != nil {
		return answer{}, err
	}
	delivery := <-delivered
	result.ID, result.Rank = delivery.Receipt.ID, delivery.Receipt.Rank
	return result, delivery.Err
}
