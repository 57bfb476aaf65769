//go:build !js

package leaderboard

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"

	"twenty48/internal/problem"
)

var errNoAnswer = problem.New("the server does not answer")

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
		return 0, nil, plainCause(failure.Err) // without the long address
	}
	defer response.Body.Close()
	body, err = io.ReadAll(io.LimitReader(response.Body, maxAnswer+1))
	if len(body) > maxAnswer {
		return 0, nil, errLongAnswer
	}
	return response.StatusCode, body, err
}

// plainCause says why a connection has failed, in words that can be translated.
func plainCause(err error) error {
	if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		return problem.New("no computer with the name {0} is found", lookup.Name)
	}
	if check, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return problem.New("the server's certificate is not trusted: {0}", check.Err)
	}
	if step, ok := errors.AsType[*net.OpError](err); ok && step.Op == "dial" {
		return problem.New("no server answers at this address and port: {0}", step.Err)
	}
	if errors.Is(err, http.ErrSchemeMismatch) {
		return problem.New("the server does not use HTTPS: begin its address with http://")
	}
	return err
}
