// Calls a bare solution. Every name here has a prefix, because the solution's names share the package
// with them.
package main

import (
	gamesolveBufio "bufio"
	gamesolveFmt "fmt"
	gamesolveOs "os"
	gamesolveReflect "reflect"
)

// This is set before the solution's own variables, so they find standard input empty too.
var gamesolveCases = func() *gamesolveBufio.Reader {
	cases := gamesolveBufio.NewReader(gamesolveOs.Stdin)
	gamesolveOs.Stdin, _ = gamesolveOs.Open(gamesolveOs.DevNull)
	return cases
}()

func gamesolveRead[Type any]() (value Type) {
	gamesolveFill(gamesolveReflect.ValueOf(&value).Elem())
	return value
}

func gamesolveFill(value gamesolveReflect.Value) {
	if value.Kind() == gamesolveReflect.String {
		var bytes []byte
		gamesolveFill(gamesolveReflect.ValueOf(&bytes).Elem())
		value.SetString(string(bytes))
		return
	}
	var number int64
	if _, err := gamesolveFmt.Fscan(gamesolveCases, &number); err != nil {
		gamesolveOs.Exit(0)
	}
	if value.Kind() != gamesolveReflect.Slice {
		value.Set(gamesolveReflect.ValueOf(number).Convert(value.Type()))
		return
	}
	value.Set(gamesolveReflect.MakeSlice(value.Type(), int(number), int(number)))
	for index := 0; index < value.Len(); index++ {
		gamesolveFill(value.Index(index))
	}
}

func main() {
	gamesolveMark := gamesolveOs.Getenv("GAMESOLVE_MARK")
	gamesolveFmt.Fprintf(gamesolveOs.Stderr, "%s\n", gamesolveMark)
	for {
		gamesolveFmt.Fprintf(gamesolveOs.Stderr, "%s%v\n", gamesolveMark, THE_CALL)
	}
}
