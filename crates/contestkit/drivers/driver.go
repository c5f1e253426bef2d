// Calls a bare solution, whose arguments are read by the types that it declares. Every name here has
// a prefix, because the solution's names share the package with them.
package main

import (
	gamesolveBufio "bufio"
	gamesolveFmt "fmt"
	gamesolveOs "os"
	gamesolveReflect "reflect"
)

func gamesolveRead(input *gamesolveBufio.Reader, kind gamesolveReflect.Type) gamesolveReflect.Value {
	var number int64
	if _, err := gamesolveFmt.Fscan(input, &number); err != nil {
		gamesolveOs.Exit(0)
	}
	if kind.Kind() != gamesolveReflect.Slice {
		return gamesolveReflect.ValueOf(number).Convert(kind)
	}
	list := gamesolveReflect.MakeSlice(kind, int(number), int(number))
	for index := 0; index < list.Len(); index++ {
		list.Index(index).Set(gamesolveRead(input, kind.Elem()))
	}
	return list
}

func main() {
	method, mark := gamesolveReflect.ValueOf(METHOD), gamesolveOs.Getenv("GAMESOLVE_MARK")
	input := gamesolveBufio.NewReader(gamesolveOs.Stdin)
	gamesolveFmt.Fprintf(gamesolveOs.Stderr, "%s\n", mark)
	for {
		var arguments []gamesolveReflect.Value
		for index := 0; index < method.Type().NumIn(); index++ {
			arguments = append(arguments, gamesolveRead(input, method.Type().In(index)))
		}
		gamesolveFmt.Fprintf(gamesolveOs.Stderr, "%s%v\n", mark, method.Call(arguments)[0])
	}
}
