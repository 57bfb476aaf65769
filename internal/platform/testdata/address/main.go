// Address prints where desktop and phone take the web version to be.
package main

import (
	"fmt"

	"twenty48/internal/platform/desktop"
	"twenty48/internal/platform/phone"
)

func main() { fmt.Println(desktop.New("").PageAddress(), phone.New(nil, "").PageAddress()) }
