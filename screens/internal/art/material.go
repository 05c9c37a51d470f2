package art

// Material is what a board is made of.
type Material uint8

// The materials.
const (
	Wood     Material = iota // elm for xiangqi, and kaya for gomoku
	Paper                    // rice paper, printed in vermilion
	Celadon                  // a pale green stone
	Rosewood                 // inlaid with brass
	Night                    // dark and matt, for the dark theme
	NumMaterials
)

// finish is the colours of a board.
type finish struct {
	timber
	line   paint      // lines and coordinates
	lip    paint      // the lit wall of a line's groove
	margin [3]float64 // how much of each channel the margin keeps
	fibres bool       // as in paper
	dim    bool
}

var finishes = [NumMaterials]finish{
	Wood: {
		timber: timber{light: rgb(0xEAC283), dark: rgb(0xB87E3E), ringsAcross: 34, figure: 4.2, grain: 1},
		line:   burnt, lip: cream.faded(0.3), margin: [3]float64{0.94, 0.875, 0.8},
	},
	Paper: {
		timber: timber{light: rgb(0xF3E8CD), dark: rgb(0xD2BC8E), ringsAcross: 90, grain: 0.12, cloud: 22},
		line:   rgb(0x9E3524), margin: [3]float64{0.97, 0.955, 0.92}, fibres: true,
	},
	Celadon: {
		timber: timber{light: rgb(0xC3D8C2), dark: rgb(0x6F9C88), ringsAcross: 5, figure: 3.4, grain: 0.4, cloud: 34},
		line:   rgb(0x24483E), lip: white.faded(0.35), margin: [3]float64{0.86, 0.91, 0.9},
	},
	Rosewood: {
		timber: timber{light: rgb(0x8C4A30), dark: rgb(0x42190F), ringsAcross: 26, figure: 5.5, grain: 1.3},
		line:   rgb(0xF0CD8C), lip: umber.faded(0.45), margin: [3]float64{0.78, 0.74, 0.74}, dim: true,
	},
	Night: {
		timber: timber{light: rgb(0x4D453C), dark: rgb(0x26211D), ringsAcross: 40, figure: 3, grain: 0.7, cloud: 10},
		line:   rgb(0xB59F78), lip: ink.faded(0.5), margin: [3]float64{0.8, 0.79, 0.78}, dim: true,
	},
}

// Dark reports whether what is black needs an edge to be seen on the material.
func (m Material) Dark() bool { return finishes[m].dim }

// PieceSet is what the xiangqi pieces are made of.
type PieceSet uint8

// The sets. In the last three the sides differ by disc as well as by ink.
const (
	Ivory PieceSet = iota
	Boxwood
	Lacquer
	Jade
	Ebony // for the dark theme
	NumPieceSets
)

// body is the colours of one side's pieces.
type body struct {
	top, shade, side paint
	ink              paint
	grain, gloss     float64
}

// pale reports whether the disc is lighter than its ink.
func (b body) pale() bool { return b.top.g > b.ink.g }

func (b body) inked(colour paint) body {
	b.ink = colour
	return b
}

var (
	ivory   = body{top: rgb(0xFBF1D9), shade: rgb(0xEBD7AE), side: rgb(0xB48F58), grain: 0.07, gloss: 0.85}
	boxwood = body{top: rgb(0xF2CF8E), shade: rgb(0xD5A158), side: rgb(0x86521F), grain: 0.3, gloss: 0.45}
)

// bodies holds Red's and then Black's.
var bodies = [NumPieceSets][2]body{
	Ivory:   {ivory.inked(vermilion), ivory.inked(ink)},
	Boxwood: {boxwood.inked(rgb(0xA81C10)), boxwood.inked(rgb(0x1B1A14))},
	Lacquer: {
		{top: rgb(0xCC3A28), shade: rgb(0x9E2015), side: rgb(0x5E120C), ink: rgb(0xFFF3D2), gloss: 0.55},
		{top: rgb(0x35312F), shade: rgb(0x121011), side: rgb(0x060505), ink: rgb(0xF2D28A), gloss: 0.45},
	},
	Jade: {
		{top: rgb(0xFBFAF0), shade: rgb(0xDDE3CC), side: rgb(0x9BA88A), ink: vermilion, grain: 0.22, gloss: 1},
		{top: rgb(0x2A7358), shade: rgb(0x124534), side: rgb(0x0A2B20), ink: rgb(0xF6F3DC), grain: 0.3, gloss: 0.5},
	},
	Ebony: {
		{top: rgb(0x52201A), shade: rgb(0x2E100D), side: rgb(0x9A6A48), ink: rgb(0xFFA088), grain: 0.2, gloss: 0.22},
		{top: rgb(0x252323), shade: rgb(0x0F0E0F), side: rgb(0x857659), ink: rgb(0xE4DCC8), grain: 0.2, gloss: 0.22},
	},
}
