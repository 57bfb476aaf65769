//go:build !js

package leaderboard

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
)

// Fetch is the [Transport] over HTTP. It follows no redirect, since the player
// has agreed to one address alone.
func Fetch(r Request) (status int, body []byte, err error) {
	ctx, cancel := context.WithTimeoutCause(context.Background(), timeout, errNoAnswer)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, r.Method, r.URL, bytes.NewReader(r.Body))
	if err != nil {
		return 0, nil, err
	}
	if r.Token != "" {
		request.Header.Set("Authorization", "Bearer "+string(r.Token))
		request.Header.Set("Content-Type", "application/json")
	}
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return 0, nil, failure.Err // without the long address
	}
	defer response.Body.Close()
	body, err = io.ReadAll(io.LimitReader(response.Body, maxAnswer+1))
	if len(body) > maxAnswer {
		return 0, nil, errLongAnswer
	}
	return response.StatusCode, body, err
}
