package support

import (
	"encoding/hex"
	"fmt"
	"os"
	"reflect"
	"strconv"
	"strings"
)

// tokens are what is left of the case.
type tokens []string

func requireFit(fits bool) {
	if !fits {
		tell("note no-solution")
		os.Exit(1)
	}
}

// next takes a token that has this beginning, and returns the rest of it.
func (rest *tokens) next(beginning string) string {
	token := (*rest)[0]
	*rest = (*rest)[1:]
	requireFit(strings.HasPrefix(token, beginning))
	return token[len(beginning):]
}

func (rest *tokens) readLength() int {
	length, err := strconv.Atoi(rest.next("["))
	require(err)
	return length
}

func (rest *tokens) readInto(value reflect.Value) {
	switch value.Kind() {
	case reflect.Slice:
		length := rest.readLength()
		value.Set(reflect.MakeSlice(value.Type(), length, length))
		for i := 0; i < length; i++ {
			rest.readInto(value.Index(i))
		}
	case reflect.String:
		bytes, err := hex.DecodeString(rest.next(`"`))
		require(err)
		value.SetString(string(bytes))
	case reflect.Bool:
		token := rest.next("")
		requireFit(token == "true" || token == "false")
		value.SetBool(token == "true")
	case reflect.Float32, reflect.Float64:
		number, err := strconv.ParseFloat(rest.next(""), 64)
		requireFit(err == nil)
		value.SetFloat(number)
	case reflect.Int, reflect.Int32, reflect.Int64:
		number, err := strconv.ParseInt(rest.next(""), 10, value.Type().Bits())
		requireFit(err == nil)
		value.SetInt(number)
	case reflect.Uint, reflect.Uint32, reflect.Uint64:
		number, err := strconv.ParseUint(rest.next(""), 10, value.Type().Bits())
		requireFit(err == nil)
		value.SetUint(number)
	default:
		requireFit(false)
	}
}

func spell(value reflect.Value, out *strings.Builder) {
	switch value.Kind() {
	case reflect.Slice, reflect.Array:
		out.WriteByte('[')
		for i := 0; i < value.Len(); i++ {
			if i > 0 {
				out.WriteString(", ")
			}
			spell(value.Index(i), out)
		}
		out.WriteByte(']')
	case reflect.String:
		out.WriteByte('"')
		for _, each := range []byte(value.String()) {
			if each < ' ' || each == '"' || each == '\\' {
				fmt.Fprintf(out, `\u%04x`, each)
			} else {
				out.WriteByte(each)
			}
		}
		out.WriteByte('"')
	case reflect.Interface:
		spell(value.Elem(), out)
	case reflect.Invalid:
		out.WriteString("null")
	default:
		out.WriteString(strings.ReplaceAll(fmt.Sprint(value), "\n", " "))
	}
}

// Call passes the case to a solution function, and reports what it returns.
func Call(solution interface{}) {
	function := reflect.ValueOf(solution)
	rest := tokens(strings.Fields(readFileNamedBy("MALPAN_INPUT")))
	arguments := make([]reflect.Value, rest.readLength())
	requireFit(function.Kind() == reflect.Func && !function.Type().IsVariadic() &&
		function.Type().NumIn() == len(arguments) && function.Type().NumOut() <= 1)
	for i := range arguments {
		arguments[i] = reflect.New(function.Type().In(i)).Elem()
		rest.readInto(arguments[i])
	}
	var out strings.Builder
	spell(append(function.Call(arguments), reflect.Value{})[0], &out)
	tell("returned " + out.String())
}
