package portrait

// The pigments.
const (
	ink       colour = 0x1B1719
	soot      colour = 0x45404A // the sheen on what is black
	chalk     colour = 0xFBF5E8
	ash       colour = 0xBDB8B0
	skin      colour = 0xF7DCC0
	tan       colour = 0xB9825C
	rouge     colour = 0xE2506A
	vermilion colour = 0xC9362A
	maroon    colour = 0x7E1F1E
	gold      colour = 0xE6B54C
	bronze    colour = 0x9A6A22
	azure     colour = 0x2F8FB8
	indigo    colour = 0x223F70
	jade      colour = 0x3E9478
	pine      colour = 0x1F5546
)

// The right halves of the faces. The eyes are at a height of 0, and the mouth at 36.
const (
	slimFace   = "M0 -50 C24 -50 37 -36 37 -10 C37 20 24 52 0 56"
	manlyFace  = "M0 -50 C26 -50 39 -36 39 -8 C39 26 28 54 0 58"
	squareFace = "M0 -50 C26 -50 39 -36 39 -8 C39 12 38 26 33 37 C24 50 14 58 0 58"
	broadFace  = "M0 -56 C30 -56 45 -40 45 -8 C45 30 34 60 0 62"
)

// sky is the ground of a medallion, lighter behind the head.
func sky(deep, light colour) drawing {
	return layers(dot(deep, 0, 0, 104), glow(light, 1, 0, -10, 125, 125))
}

func rim() drawing {
	const circle = "M0 -98 A98 98 0 0 1 0 98"
	return both(line(bronze, 7, circle), line(gold, 3.4, circle))
}

// robe is the shoulders, the neck and a crossed collar.
func robe(cloth, collar colour) drawing {
	return layers(
		both(edged(cloth, ink, 1, "M0 52 L22 52 C40 62 70 62 86 84 L86 104 L0 104"), fill(0xDDB491, "M0 40 L17 40 L19 62 L0 84")),
		edged(chalk, ink, 0.7, "M-18 54 L-24 57 L6 100 L14 92 Z"), edged(collar, ink, 0.7, "M-24 55 L-35 61 L-4 104 L9 100 Z"),
		edged(chalk, ink, 0.7, "M18 54 L24 57 L-12 104 L-20 100 Z"), edged(collar, ink, 0.7, "M24 55 L35 61 L2 104 L-13 104 Z"))
}

// armour is a general's shoulders, sewn with scales.
func armour(cloth, scarf colour) drawing {
	const plate = "M0 52 L26 50 C46 56 76 54 94 74 L90 104 L0 104"
	return both(edged(cloth, ink, 1, plate),
		line(gold, 1.2, "M30 70 q5 8 10 0 q5 8 10 0 q5 8 10 0 q5 8 10 0 q5 8 10 0M25 78 q5 8 10 0 q5 8 10 0 q5 8 10 0 q5 8 10 0M30 86 q5 8 10 0 q5 8 10 0 q5 8 10 0"),
		line(gold, 3.5, "M28 56 C46 62 72 58 90 76"),
		edged(scarf, ink, 0.8, "M0 40 L26 44 C36 58 26 78 0 86"))
}

// flags are those that a general wears on his back.
func flags(cloth, border colour) drawing {
	flag := func(pole, field, inner string) drawing {
		return layers(edged(border, ink, 0.8, field), fill(cloth, inner), line(gold, 2, pole))
	}
	return both(
		flag("M30 40 L56 -78", "M55 -72 L100 -46 L42 -12 Z", "M56 -64 L87 -46 L47 -23 Z"),
		flag("M36 56 L84 -34", "M81 -28 L112 22 L52 26 Z", "M80 -17 L100 16 L61 19 Z"))
}

func ears(c colour, x float64) drawing {
	return both(oval(tan, x, 6, 6.8, 12.8), oval(c, x, 6, 6, 12), oval(tan, x+1, 6, 2.4, 7).faded(0.5))
}

// bareFace is a face in light make-up, with rouge round the eyes.
func bareFace(path string, c, blush colour, strength float64) drawing {
	return layers(both(edged(c, tan, 1, path)),
		within(path, both(glow(blush, strength, 22, 2, 24, 30), glow(tan, 0.35, 44, 20, 16, 50)), glow(chalk, 0.75, 0, 6, 8, 30)),
		both(brush(tan, 1.5, "M0 23 C3 23 4 21 6 21 C8 21 8 18 6 16"), brush(tan, 1, "M7 -6 C4 0 4 8 5 14").faded(0.5)))
}

// eyes fills the right eye's opening and its mirror image, with the pupils at x and y.
func eyes(opening string, x, y, size float64) drawing {
	return layers(both(fill(chalk, opening)),
		within(opening, both(dot(0x3A241C, x, y, size), dot(ink, x, y, size*0.65))),
		dot(chalk, x-size/3, y-size/3, size/4), dot(chalk, -x-size/3, y-size/3, size/4))
}

// phoenixEyes are drawn up towards the temples, as an actor's are by the band under his hat.
func phoenixEyes(weight float64) drawing {
	return layers(eyes("M8 3 C12 -4 22 -6 30 -4 C26 4 16 6 8 3", 18, -0.6, 4.6),
		both(brush(ink, weight, "M6 5 C11 -6 24 -4 37 -8"), brush(ink, weight/2, "M7 3 C16 7 26 4 32 -6")))
}

func lips(c colour) drawing {
	return both(fill(c, "M0 33 C3 30 6 33 10 35 C7 41 3 42 0 42"), line(maroon, 1, "M0 36.5 C3 35.5 7 36.5 11 34.4"))
}

// threeStrands is the beard of a scholar or a ruler.
func threeStrands(hair, sheen colour) drawing {
	return both(
		fill(hair, "M38 4 C44 30 44 66 32 98 C33 70 31 46 33 26 Z"), brush(sheen, 0.9, "M38 16 C40 40 39 62 35 84"),
		fill(hair, "M0 45 C5 45 9 44 13 42 C16 62 8 84 0 102"), brush(sheen, 0.9, "M3 48 C4 62 3 78 1 94M9 47 C10 60 7 74 4 86"),
		fill(hair, "M0 27 C10 24 20 30 23 44 C25 54 24 62 21 72 C20 54 17 36 0 32"), brush(sheen, 0.8, "M4 28.5 C16 29 21 40 22 56"))
}

// fullBeard hangs from ear to ear, and hides the mouth.
func fullBeard(hair, sheen colour) drawing {
	return both(fill(hair, "M0 28 C12 26 20 34 30 30 C38 26 43 16 45 6 C54 36 52 72 40 104 L0 104"),
		brush(sheen, 1.2, "M3 34 C5 56 5 80 4 102M10 34 C14 54 14 78 11 100M18 38 C23 56 23 76 19 100M28 37 C32 54 32 74 27 98M37 31 C41 50 40 72 34 94M44 22 C48 44 46 64 41 86"))
}

func pearl(x, y, size float64) drawing {
	return layers(dot(0x8C8478, x, y, size+0.5), dot(chalk, x, y, size))
}

func pearls(size float64, path string) drawing {
	return layers(dots(0x6C645C, size+0.5, 2.3*size, path), dots(chalk, size, 2.3*size, path))
}

func jewel(c colour, x, y, size float64) drawing {
	return layers(dot(bronze, x, y, size*1.5+0.6), dot(gold, x, y, size*1.5), dot(c, x, y, size), glow(chalk, 0.9, x, y-size/2.5, size/2, size/2))
}

// pompom is a ball of silk floss.
func pompom(c colour, x, y, size float64) drawing {
	return layers(dot(ink, x, y+0.7, size+0.7).faded(0.55), dot(c, x, y, size), glow(chalk, 0.45, x, y-size/3, size*0.8, size*0.65))
}

// clouds are the curls that stand for them in embroidery.
func clouds(c colour) drawing {
	return both(brush(c, 2.6, "M52 34 C66 36 84 34 86 22 C87 12 72 10 71 19 C71 24 78 24 78 20M60 42 C72 44 86 42 96 34M54 -14 C66 -10 84 -12 86 -24 C86 -33 73 -34 73 -26 C73 -22 79 -22 79 -26M62 -5 C76 -2 90 -6 98 -14"))
}
