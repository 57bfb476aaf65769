package core

import (
	"fmt"
	"strings"
)

// valuesBelow returns the values of a type from 0 to count-1.
func valuesBelow[T ~uint8](count int) []T {
	all := make([]T, count)
	for i := range all {
		all[i] = T(i)
	}
	return all
}

// findNamed returns the value that a text names, in any letter case. If there is none,
// it lists the names.
func findNamed[T fmt.Stringer](all []T, text string) (value T, names string, found bool) {
	var list []string
	for _, v := range all {
		if strings.EqualFold(strings.TrimSpace(text), v.String()) {
			return v, "", true
		}
		list = append(list, v.String())
	}
	return value, strings.Join(list, ", "), false
}
