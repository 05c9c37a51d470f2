package gomoku

// Stone is what stands on a point. Black and White also name the players.
type Stone uint8

// The contents of a point.
const (
	Empty Stone = iota
	Black
	White
)

// Other returns the opponent of Black or White, and Empty for Empty.
func (s Stone) Other() Stone {
	if !s.isPlayer() {
		return s
	}
	return Black + White - s
}

func (s Stone) isPlayer() bool { return s == Black || s == White }

// String returns a stable name in lower case.
func (s Stone) String() string { return name(s, "empty", "black", "white") }

func name[T ~uint8](value T, names ...string) string {
	if int(value) >= len(names) {
		return "unknown"
	}
	return names[value]
}
