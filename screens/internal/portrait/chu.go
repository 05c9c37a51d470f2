package portrait

// xiongXin is still a shepherd, in a straw hat and with one of his flock.
func xiongXin() drawing {
	const (
		face  = "M0 -46 C26 -46 39 -32 39 -4 C39 30 24 53 0 54"
		straw = 0xE3BD6E
		hat   = "M0 -88 C14 -72 52 -46 84 -30 C60 -22 30 -30 0 -31"
	)
	return layers(sky(0x6FA08E, 0xD5E6C8),
		fill(0x5E9478, "M-104 34 C-80 6 -60 14 -36 36 C10 20 60 -6 104 26 L104 104 L-104 104").faded(0.8),
		both(fill(bronze, "M0 -50 L84 -30 C70 -12 40 -6 0 -6")),
		robe(0x4F7FA0, 0x2C4F70),
		both(fill(ink, "M0 -40 L42 -34 C47 -20 45 -4 40 6 L0 6")), ears(skin, 39),
		bareFace(face, skin, 0xF09A80, 0.25), both(glow(0xEE6F62, 0.65, 25, 22, 15, 13)),
		within(face, both(fill(ink, "M0 -40 L42 -40 L40 0 C36 -10 32 -18 29 -24 L27 -19 C22 -22 18 -25 16 -28 L12 -21 C8 -23 5 -26 4 -28 L0 -20"))),
		eyes("M9 5 C10 -6 26 -8 29 3 C24 9 14 9 9 5", 18.5, 1.4, 5.8),
		both(brush(ink, 2.6, "M8 6 C9 -7 26 -9 31 4"), brush(ink, 2.8, "M9 -12 C15 -17 24 -17 31 -11"),
			fill(maroon, "M0 34 C5 34 9 33 12 31 C10 40 5 43 0 43"), fill(chalk, "M0 34.4 C5 34.4 8 33.6 10.4 32.4 L9 36 L0 37.4"),
			line(vermilion, 1.4, "M41 16 C38 40 22 56 0 58")),
		both(edged(straw, bronze, 1.4, hat)),
		within(hat, both(line(bronze, 0.8, "M0 -88 L12 -28M0 -88 L30 -26M0 -88 L52 -24M0 -88 L76 -26M0 -44 C20 -44 40 -42 58 -42M0 -58 C12 -58 24 -57 36 -58").faded(0.6),
			line(vermilion, 4.5, "M0 -68 C8 -68 14 -68 22 -70"))),
		both(line(0xC79A48, 3.4, "M0 -31 C30 -30 60 -22 84 -30")), jewel(jade, 0, -86, 3),
		lamb())
}

func lamb() drawing {
	const fleece = "M40 70 C34 46 70 34 78 58 C82 84 46 96 40 70"
	return layers(dots(ash, 8.8, 9, fleece), fill(chalk, fleece), dots(chalk, 8, 9, fleece),
		brush(0x6B5148, 8, "M50 56 C44 56 38 60 34 65M66 56 C72 56 78 60 82 65"), oval(0x6B5148, 58, 64, 10.5, 13.5),
		dots(chalk, 5, 6, "M51 52 Q58 48 65 52"), dots(chalk, 2.3, 10, "M53 63 L63 63"), dots(ink, 1.4, 10, "M53.3 63.2 L62.7 63.2"),
		fill(0xF0A8A0, "M55 70 L61 70 L58 74"))
}

// yuJi wears the ruyi crown and the yellow cape that the opera gives her.
func yuJi() drawing {
	curl := func(x, y float64) drawing { return layers(oval(ink, x, y, 7.5, 8.5), jewel(azure, x, y-3, 1.9)) }
	return layers(sky(0x4A2F5E, 0xA06E9A), clouds(0xE3BCD0).faded(0.5),
		both(fill(ink, "M0 -66 C36 -66 54 -42 52 -6 C52 20 46 50 48 80 L0 80")),
		robe(0xF0C24E, azure), both(dots(vermilion, 3.6, 14, "M44 74 L72 80"), dots(chalk, 1.4, 14, "M44 74 L72 80")),
		bareFace(slimFace, 0xFDF0E4, rouge, 0.85),
		both(fill(ink, "M0 -56 L44 -50 L42 10 C38 26 32 36 26 42 C33 22 36 -6 30 -30 L0 -42")),
		phoenixEyes(3), both(brush(ink, 2, "M7 -11 C14 -17 24 -20 35 -19")),
		both(fill(0xD0202E, "M0 33 C3 29.5 5 33 8 35 C6 41 3 42 0 42"), line(maroon, 0.9, "M0 36.4 C3 35.6 6 36.4 9 34.4")),
		both(curl(35, -24), curl(26, -33), curl(13.5, -38)), curl(0, -40), jewel(vermilion, 0, -42, 3.2),
		both(line(azure, 7, "M0 -56 C22 -56 40 -46 47 -26"), pearls(1.9, "M0 -51 C20 -51 37 -42 43 -24"), dots(gold, 2.2, 8, "M0 -58 C23 -58 41 -48 49 -27"),
			edged(gold, bronze, 1, "M0 -61 L12 -61 C8 -68 8 -72 10 -78 L0 -78"),
			edged(gold, bronze, 1, "M0 -92 C8 -92 10 -86 16 -86 C24 -90 34 -86 32 -78 C28 -72 12 -76 0 -75"), line(azure, 3, "M0 -84 C10 -84 16 -79 27 -81"),
			pearls(1.5, "M30 -74 L31 -60M22 -73 L22 -62"),
			blossom(50, -16, 0xF4A6B8), blossom(52, 2, chalk), blossom(48, 19, 0xF4A6B8),
			pearls(1.7, "M50 29 L51 52M56 12 L59 42"), brush(vermilion, 4, "M51 52 L51 70M59 42 L60 60")),
		jewel(vermilion, 0, -83, 3.4), jewel(jade, 0, -67, 2.4))
}

func blossom(x, y float64, c colour) drawing {
	d := dot(maroon, x, y, 7.5).faded(0.5)
	for _, petal := range []point{{0, -5}, {4.8, -1.5}, {3, 4}, {-3, 4}, {-4.8, -1.5}} {
		d = layers(d, dot(c, x+petal.x, y+petal.y, 3.7))
	}
	return layers(d, dot(vermilion, x, y, 2.8), dot(gold, x, y, 1.6))
}

// yingBu has a blue face with the convict's brand on its brow, and pheasant's plumes.
func yingBu() drawing {
	const plume = "M24 -54 C34 -92 84 -74 78 14"
	return layers(sky(0xB9672E, 0xF0C078),
		both(brush(ink, 9.5, plume), brush(0xF0DDB0, 7.5, plume), dots(0x5A3018, 2.1, 7.5, "M29 -65 C44 -85 80 -65 78.6 -6")),
		armour(indigo, vermilion),
		both(dots(ash, 8.8, 8, "M48 -24 C56 4 56 36 52 64"), dots(chalk, 8, 8, "M48 -24 C56 4 56 36 52 64")),
		both(edged(0x2F62B0, ink, 1.2, broadFace)),
		within(broadFace, both(
			fill(chalk, "M3 2 C4 -16 22 -30 46 -38 L46 4 C34 18 14 16 3 2"),
			fill(vermilion, "M6 -9 C10 -20 18 -22 22 -28 L24 -24 C30 -28 34 -30 40 -34 L39 -28 L46 -29 C36 -18 20 -15 6 -9"),
			fill(ink, "M5 3 C12 -10 30 -12 46 -22 L46 -4 C34 12 18 14 5 3"),
			brush(gold, 2.6, "M16 20 C26 24 40 18 39 12 C37 8 31 14 35 16"),
			edged(chalk, ink, 1, "M0 6 C4 8 5 14 10 18 C13 24 6 27 0 27"), oval(ink, 5.5, 22.5, 2.8, 1.7))),
		eyes("M11 2 C16 -5 26 -7 34 -6 C30 4 20 6 11 2", 21, -1, 4.2),
		edged(gold, ink, 0.9, "M0 -42 L10 -29 L0 -13 L-10 -29 Z"), line(ink, 1.4, "M0 -35 L5 -29 L0 -21 L-5 -29 L0 -35"), dot(ink, 0, -28.5, 1.5),
		fullBeard(ink, soot),
		both(edged(vermilion, chalk, 1.2, "M0 37 C6 36 12 38 16 42 C12 50 6 52 0 52"), fill(ink, "M0 41 L12 42 C8 46 4 47 0 47"), fill(chalk, "M0 40 L11 41.5 L9 43.5 L0 43"),
			edged(gold, bronze, 1.2, "M0 -42 C20 -42 38 -38 48 -22 C56 -44 40 -66 20 -66 C12 -68 8 -76 0 -80"),
			line(indigo, 6, "M0 -51 C20 -51 38 -47 47 -34"), pearls(1.9, "M0 -43 C20 -43 37 -39 46 -25"),
			pompom(azure, 42, -54, 6.5), pompom(azure, 28, -65, 6.5), jewel(vermilion, 24, -49, 2.4)),
		jewel(chalk, 0, -54, 4.5), pompom(vermilion, 0, -76, 10))
}

// fanZeng has an old counsellor's drooping brows, and holds up the jade ring that was his signal at Hong Gate.
func fanZeng() drawing {
	const ring = "M66 41 A14 14 0 1 0 73 48"
	return layers(sky(0x3F5A5C, 0x9DB3A4), clouds(0xDCE6D6).faded(0.45),
		both(edged(0x3A2A40, ink, 1, "M0 -60 L44 -48 C56 -10 58 30 62 66 L0 66")),
		robe(0x6A3E68, gold), ears(0xEBB79C, 41),
		bareFace(manlyFace, 0xEFC0A4, 0xD9705E, 0.55),
		both(brush(tan, 1.1, "M0 -31 C8 -33 14 -32 22 -29M0 -25 C5 -27 10 -26 15 -24M3 -18 C2 -14 2 -10 3 -6M10 9 C16 13 24 12 30 7M9 19 C15 21 19 25 21 30M31 2 L37 5")),
		eyes("M9 1 C14 -3 23 -3 30 1 C24 4.5 15 4.5 9 1", 18.5, 0.2, 3.8),
		both(brush(ink, 2.8, "M7 2 C13 -4 24 -4 33 2"), brush(ink, 1, "M8 1 C15 5.5 24 5.5 31 1"),
			edged(chalk, ash, 0.7, "M5 -8 C8 -22 30 -24 40 -12 C48 -2 49 12 47 26 C44 12 40 0 33 -7 C26 -13 14 -12 5 -8"),
			brush(ash, 0.8, "M10 -13 C24 -20 40 -14 45 10")),
		fullBeard(chalk, ash), both(fill(0xB5524A, "M0 38 C4 37 7 38 9 41 C6 43 3 43 0 43"),
			edged(chalk, ash, 0.8, "M0 27 C14 24 26 36 26 62 C20 46 14 37 0 36"),
			edged(0x2A2030, ink, 1, "M0 -36 C16 -36 32 -34 42 -26 L44 -52 L34 -82 L0 -88"),
			line(gold, 1.3, "M0 -83 L31 -78 L39 -54M12 -50 L10 -84M26 -48 L21 -80"),
			edged(0x6A3E68, gold, 1.3, "M0 -36 C16 -36 32 -34 42 -26 L43 -40 C30 -47 16 -49 0 -49")),
		edged(0x8FD0B0, gold, 1.8, "M0 -52 L8 -52 L8 -35 L-8 -35 L-8 -52 Z"),
		line(vermilion, 1.6, "M59 66 L59 78"), brush(vermilion, 6, "M59 72 L58 92"),
		line(pine, 10.5, ring), line(0x8FD0B0, 8.5, ring), dots(jade, 1, 5, ring))
}

// xiangYu has the black and white face that the opera keeps for him alone, with its weeping eyes.
func xiangYu() drawing {
	return layers(sky(0x6E1616, 0xD8482E), flags(ink, gold), armour(ink, gold),
		both(fill(ink, "M0 -70 L50 -50 C58 -20 58 20 54 56 L0 56"), brush(gold, 7, "M54 -16 C57 10 58 40 56 74"), line(bronze, 0.7, "M55 -4 C57 20 57 40 56.4 62")),
		both(edged(chalk, ink, 1.2, broadFace)),
		within(broadFace, both(
			glow(ash, 0.5, 46, 10, 14, 50),
			fill(ink, "M0 -46 L3 -46 C3 -30 3 -16 5 -7 C14 -11 26 -11 35 -5 C42 2 41 14 37 23 C30 20 26 10 15 8 C9 7 6 5 3 3 C3 12 9 16 9 21 C8 25 4 25 0 26"),
			fill(ink, "M8 -15 C10 -30 24 -39 40 -38 C46 -32 44 -22 41 -17 C30 -22 20 -20 8 -15"),
			brush(chalk, 2, "M13 -21 C22 -31 38 -36 39 -29 C39 -24 31 -25 32 -29"),
			brush(chalk, 1.6, "M2 22 C3 18 6 18 7 21"))),
		eyes("M10 -1 C16 -6 26 -5 33 2 C26 5 16 4 10 -1", 20.5, -1, 4),
		fullBeard(ink, soot), both(brush(chalk, 1.6, "M0 28.5 C12 26.5 20 34.5 32 29.5")),
		both(edged(ink, gold, 1.6, "M0 -42 C20 -42 40 -40 50 -20 C62 -46 44 -74 0 -78"),
			line(gold, 6, "M0 -46 C20 -46 41 -43 51 -25"), pearls(1.9, "M0 -42 C20 -42 39 -39 48 -22"),
			brush(gold, 2.4, "M9 -54 C16 -64 26 -52 32 -58 C36 -62 42 -54 44 -46"),
			pompom(gold, 52, -44, 7), pompom(gold, 41, -62, 7.5), pompom(gold, 23, -74, 7.5),
			pearl(50, -57, 2.6), pearl(34, -74, 2.6), pearl(13, -83, 2.6), jewel(vermilion, 52, -20, 3.4)),
		jewel(chalk, 0, -56, 5), pompom(vermilion, 0, -78, 11))
}
