// Package api lists every Java member and constant that Chuhe's Go code uses on Android, in table.go.
//
// A member is written as Android's reference writes it, so that a reader or the test can compare the two.
package api

import (
	"strings"
)

// Class is the full name of a Java class, with $ before a nested one.
type Class string

// Member is a method, a constructor or a field.
type Member struct {
	Class       Class
	Declaration string
	// Level is the API level that added it, or 0 if the oldest Android that Chuhe runs on has it.
	Level int

	Name          string // <init> for a constructor
	Static, Field bool
	// Params and Result are JNI's descriptors. The Result of a field is its type.
	Params []string
	Result string
}

// Constructor is the Name of every constructor.
const Constructor = "<init>"

type namedValue struct {
	class Class
	name  string
	value any
}

var (
	members   []*Member
	constants []namedValue
)

func (c Class) member(declaration string) *Member {
	m := c.parse(declaration)
	members = append(members, m)
	return m
}

// parse reads a declaration such as "static int max(int, int)", "new(String)" or "float fontScale".
func (c Class) parse(declaration string) *Member {
	m := &Member{Class: c, Declaration: declaration}
	declaration, m.Static = strings.CutPrefix(declaration, "static ")
	head, params, isMethod := strings.Cut(strings.TrimSuffix(declaration, ")"), "(")
	if head == "new" {
		head = "void " + Constructor
	}
	result, name, _ := strings.Cut(head, " ")
	m.Name, m.Result, m.Field = name, descriptor(result), !isMethod
	for param := range strings.FieldsSeq(strings.ReplaceAll(params, ",", " ")) {
		m.Params = append(m.Params, descriptor(param))
	}
	return m
}

func (m *Member) since(level int) *Member {
	m.Level = level
	return m
}

func constant[T int | string](c Class, name string, value T) T {
	constants = append(constants, namedValue{c, name, value})
	return value
}

// Signature is what JNI looks a member up by, beside its name.
func (m *Member) Signature() string {
	if m.Field {
		return m.Result
	}
	return "(" + strings.Join(m.Params, "") + ")" + m.Result
}

func (m *Member) String() string { return string(m.Class) + "." + m.Name }

// Path is the class's name as JNI writes it.
func (c Class) Path() string { return strings.ReplaceAll(string(c), ".", "/") }

var primitives = map[string]string{"void": "V", "boolean": "Z", "int": "I", "long": "J", "float": "F"}

func descriptor(javaType string) string {
	if element, isArray := strings.CutSuffix(javaType, "[]"); isArray {
		return "[" + descriptor(element)
	}
	if letter, ok := primitives[javaType]; ok {
		return letter
	}
	if !strings.Contains(javaType, ".") {
		javaType = "java.lang." + javaType
	}
	return "L" + Class(javaType).Path() + ";"
}
