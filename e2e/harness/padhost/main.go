// Padhost runs one guest of the engine's virtual machine in real time, and gives
// it the gamepads that a test describes. It is a program of its own because the
// engine's loop runs once in a process, on its main thread.
//
// It prints the endpoint for the guest. Then each line of standard input is a
// JSON list of all connected gamepads, answered once the guest has seen them.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"net"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
)

const (
	screenWidth, screenHeight = 360, 540
	// ticksPerState is how long each state of the gamepads lasts at least.
	ticksPerState = 3
)

func main() {
	if err := run(); err != nil {
		log.Fatal("padhost: ", err)
	}
}

func run() error {
	guest, err := acceptGuest()
	if err != nil {
		return err
	}
	if err := guest.SetOutsideScreen(ebiten.NewImage(screenWidth, screenHeight)); err != nil {
		return err
	}
	requests := make(chan []vmhost.GamepadState)
	go readRequests(requests)
	ebiten.SetWindowVisible(false)
	return ebiten.RunGame(&host{guest, requests})
}

func acceptGuest() (*vmhost.GuestSession, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	if err != nil {
		return nil, err
	}
	fmt.Println(endpoint)
	conn, err := listener.Accept()
	if err != nil {
		return nil, err
	}
	return vmhost.NewGuestSession(conn, nil)
}

func readRequests(requests chan<- []vmhost.GamepadState) {
	for decoder := json.NewDecoder(os.Stdin); decoder.More(); {
		var pads []vmhost.GamepadState
		if err := decoder.Decode(&pads); err != nil {
			log.Fatal("padhost: ", err)
		}
		requests <- pads
	}
	close(requests)
}

// host is an ebiten.Game with no picture of its own.
type host struct {
	guest    *vmhost.GuestSession
	requests <-chan []vmhost.GamepadState
}

func (h *host) Update() error {
	select {
	case pads, open := <-h.requests:
		if !open {
			return ebiten.Termination
		}
		h.guest.UpdateGamepads(pads)
		if err := h.advance(ticksPerState); err != nil {
			return err
		}
		fmt.Println("seen")
		return nil
	default:
		return h.advance(1)
	}
}

func (h *host) advance(ticks int) error {
	h.guest.AdvanceTicks(ticks)
	h.guest.AdvanceFrame()
	if !h.guest.WaitFrame() {
		return fmt.Errorf("the guest has ended: %w", h.guest.Err())
	}
	h.guest.CompositeFrame()
	return nil
}

func (*host) Draw(*ebiten.Image) {}

func (*host) Layout(int, int) (width, height int) { return 1, 1 }
