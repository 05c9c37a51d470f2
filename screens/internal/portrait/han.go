package portrait

// fanKuai glares as he did at Hong Gate, with his hair on end.
func fanKuai() drawing {
	return layers(sky(0xB8862E, 0xF6DC96), armour(maroon, ink),
		both(fill(ink, "M40 10 L62 4 L56 -4 L74 -18 L60 -20 L76 -44 L60 -38 L66 -66 L40 -40")),
		both(edged(0xD9503C, ink, 1.2, broadFace)),
		within(broadFace, both(
			fill(chalk, "M0 -8 C4 -30 20 -44 46 -42 L46 6 C40 22 16 22 8 10 L0 12"),
			fill(ink, "M3 -8 C6 -22 14 -28 20 -33 L21 -27 C26 -32 32 -35 38 -37 L37 -30 L45 -31 C42 -18 22 -18 3 -8"),
			fill(ink, "M5 0 C12 -14 34 -16 45 -14 C44 -6 38 -4 38 4 C34 18 12 16 5 0"),
			brush(gold, 3, "M0 -14 C1 -26 3 -34 8 -42"), glow(0xF7A090, 0.9, 32, 26, 14, 9))),
		eyes("M12 1 C12 -10 31 -11 31 0 C31 11 12 11 12 1", 21, 0.5, 5),
		both(fill(ink, "M8 -3 L32 -11 L10 -13"),
			fill(ink, "M0 30 C14 26 34 38 44 10 L60 16 L53 24 L68 36 L55 40 L66 58 L51 56 L56 76 L41 70 L42 90 L28 80 L24 98 L12 86 L0 102"),
			brush(soot, 1.3, "M44 28 L60 35M40 40 L58 53M34 52 L50 70M24 60 L37 82M14 66 L21 88M3 68 L2 92"),
			edged(0xD9503C, ink, 1.2, "M0 8 C5 8 6 14 11 17 C16 24 8 29 0 29"), oval(ink, 6.5, 24, 3.2, 2),
			edged(vermilion, chalk, 1.3, "M0 38 C8 38 16 37 22 35 C20 52 10 58 0 58"), fill(0x3A0E10, "M0 41 L18 39 C15 49 8 53 0 53"), fill(chalk, "M0 41 L18 39 L16 44 L0 46"),
			edged(0x3C4048, ink, 1.2, "M0 -42 C20 -42 38 -42 47 -30 C48 -62 26 -78 0 -78"), brush(0x7C8490, 2, "M8 -74 C16 -68 20 -60 21 -52M18 -73 C30 -66 36 -58 38 -48"),
			edged(gold, bronze, 1, "M0 -40 C20 -42 38 -41 48 -28 L49 -39 C38 -51 20 -52 0 -52"), dots(maroon, 1.8, 9, "M13 -46.5 C26 -46.5 38 -44 45 -37"),
			edged(gold, bronze, 1, "M0 -36 L9 -48 L5 -66 L0 -78")),
		jewel(vermilion, 0, -50, 3.4), pompom(vermilion, 0, -83, 9))
}

// pengYue has the green face and red beard of an outlaw, among the reeds of his marsh.
func pengYue() drawing {
	const beard, sheen = 0xB8392A, 0xE8845A
	return layers(sky(0x8A9A78, 0xEDE8C4),
		both(brush(pine, 2.2, "M66 70 C66 30 70 -10 78 -44M80 60 C80 36 84 14 92 -8").faded(0.7),
			brush(pine, 4, "M68 30 C72 14 80 4 92 2M68 12 C66 -4 62 -14 56 -24M67 50 C76 38 84 34 96 34").faded(0.55), brush(bronze, 6.5, "M73 -24 C75 -36 78 -46 83 -56")),
		robe(0x2A3038, gold), both(fill(beard, "M42 8 C58 0 66 -20 62 -46 C58 -34 54 -30 52 -28 L52 -40 L42 -24"), brush(sheen, 1.2, "M47 -2 C56 -10 60 -22 61 -34")),
		both(edged(0x2F8A5E, ink, 1.2, broadFace)),
		within(broadFace, both(
			fill(gold, "M0 -6 C2 -16 10 -22 7 -32 C6 -38 2 -42 0 -46"), fill(vermilion, "M0 -14 C2 -20 6 -24 3 -32 L0 -38"),
			fill(chalk, "M4 2 C8 -16 24 -18 32 -34 L46 -30 L46 -2 C40 4 40 12 42 18 C30 12 14 16 4 2"),
			brush(ink, 6, "M6 -7 C16 -18 30 -16 38 -34"),
			fill(ink, "M6 3 C14 -8 30 -8 45 -18 C42 -6 34 0 35 10 C26 8 14 12 6 3"),
			brush(chalk, 2, "M14 17 C20 24 30 24 36 20"), brush(gold, 1.8, "M18 15 C24 19 30 19 34 17"),
			edged(pine, ink, 1, "M0 4 C4 8 5 15 10 19 C11 24 4 26 0 30"), brush(chalk, 1.5, "M2 24 C4 20 7 20 8 22"))),
		eyes("M11 2.5 C16 -2 25 -4 33 -5 C29 4 20 6 11 2.5", 22, 0, 4),
		fullBeard(beard, sheen),
		both(fill(ink, "M0 39 C6 40 12 39 18 35 C14 47 6 49 0 49"), fill(chalk, "M0 40 C6 41 11 40 15 38 L13 42 L0 44"),
			brush(maroon, 6, "M0 31 C12 30 24 42 34 28"),
			edged(0x24303A, ink, 1.2, "M0 -42 C20 -42 38 -38 47 -24 C56 -50 40 -72 18 -74 C14 -84 6 -86 0 -86"),
			brush(0x566878, 1.8, "M4 -56 C20 -62 36 -58 46 -44M4 -66 C16 -70 28 -68 38 -62"),
			line(gold, 5, "M0 -45 C20 -45 38 -41 48 -27"), line(vermilion, 1.4, "M0 -45 C20 -45 38 -41 48 -27"),
			edged(chalk, ink, 0.9, "M0 -52 L10 -46 C10 -60 5 -72 0 -82"), fill(jade, "M0 -57 L6 -53 C5 -61 3 -68 0 -74")),
		pompom(vermilion, 49, -40, 9), pearl(49, -40, 2.2))
}

// xiaoHe wears a chancellor's winged hat, under the moon by which he rode after Han Xin.
func xiaoHe() drawing {
	return layers(sky(0x182A4E, 0x4A6FA0), glow(chalk, 0.3, 0, -20, 90, 90), dot(0xF4E6B4, 0, -22, 66), clouds(0xA8C0DC).faded(0.6),
		robe(0x2E7268, gold),
		both(edged(ink, gold, 1.2, "M36 -46 L80 -48 C86 -49 88 -54 92 -56 L94 -46 C90 -42 86 -40 80 -40 L36 -38"), fill(ash, "M0 -40 L42 -34 L42 4 L0 4")),
		ears(skin, 39), bareFace(manlyFace, skin, 0xE88870, 0.5),
		both(brush(tan, 1, "M0 -25 C6 -27 12 -26 18 -24M11 9 C17 12 24 11 29 7M30 1 L36 3")),
		eyes("M9 2 C13 -4 23 -4 29 0 C24 4.5 15 5 9 2", 18.5, 0, 4.2),
		both(brush(ink, 2.6, "M7 3 C12 -5 24 -5 34 0"), brush(ink, 1, "M8 2 C15 6 24 5 30 0"), brush(0x55525A, 4.4, "M7 -11 C16 -17 26 -18 37 -10")),
		lips(0xC0604E), threeStrands(0x77747C, 0xD8D4D0),
		both(edged(ink, soot, 1, "M0 -50 L32 -50 L33 -76 C30 -84 16 -86 0 -86"), line(gold, 1.2, "M0 -81 C14 -81 26 -80 28 -74 L28 -58"),
			edged(ink, soot, 1, "M0 -32 C16 -32 32 -31 41 -24 L41 -50 C36 -60 18 -62 0 -62"),
			line(gold, 2.2, "M0 -34 C16 -34 32 -33 41 -26"), brush(gold, 2.2, "M9 -46 C14 -56 22 -42 28 -48 C32 -52 36 -46 37 -38")),
		jewel(jade, 0, -47, 4.6), jewel(vermilion, 0, -71, 2.4))
}

// liuBang wears the emperor's crown, with its curtain of beads.
func liuBang() drawing {
	const strings = "M5 -66 L5 -34M15 -66 L15 -34M25 -66 L25 -34M35 -66 L35 -32M45 -66 L45 -22M55 -66 L55 -12"
	return layers(sky(0xC08A2C, 0xFBE6A4), clouds(vermilion).faded(0.6),
		robe(vermilion, ink), both(brush(gold, 2.4, "M40 72 C48 64 62 70 58 78 C55 83 48 80 51 76M62 72 C70 72 76 78 76 84"), fill(ink, "M0 -44 L42 -36 L42 4 L0 4")),
		ears(skin, 40), bareFace(manlyFace, 0xF5D2B0, 0xE0664E, 0.6),
		phoenixEyes(2.8), both(brush(ink, 4.6, "M6 -10 C14 -18 26 -21 38 -15")),
		lips(0xC24A3C), threeStrands(ink, soot),
		both(edged(ink, soot, 1, "M0 -30 C16 -30 32 -29 41 -22 L38 -50 L28 -72 L0 -72"),
			edged(gold, bronze, 1, "M0 -29 C16 -29 32 -28 41 -21 L40 -31 C30 -38 16 -39 0 -39"),
			line(gold, 3, "M34 -50 L66 -50"), jewel(jade, 66, -50, 2.2),
			line(vermilion, 1.5, "M62 -50 C64 -20 60 10 56 30"), jewel(jade, 56, 30, 2.4), brush(vermilion, 5, "M56 33 L55 54"),
			edged(ink, gold, 1.2, "M0 -86 L42 -86 L60 -72 L0 -72"), edged(vermilion, gold, 1.2, "M0 -72 L60 -72 L60 -67 L0 -67"),
			line(gold, 0.7, strings), dots(jade, 2.2, 5.4, strings), dots(chalk, 2.3, 10.8, strings)),
		jewel(vermilion, 0, -33, 3))
}

// hanXin is the young marshal, in silver, with the warrior's red flame between his brows.
func hanXin() drawing {
	const silver, steel = 0xE4E8EA, 0x7E8E9C
	return layers(sky(0x123C48, 0x3E8E94), flags(vermilion, chalk), armour(silver, vermilion),
		both(edged(silver, steel, 1.2, "M0 -50 L46 -36 C54 -10 54 20 60 46 C48 52 36 48 28 42 L0 40"), dots(azure, 1.8, 8, "M47 -14 C49 6 50 24 53 42"), fill(ink, "M0 -44 L41 -34 L40 18 L0 20")),
		bareFace(squareFace, 0xF2CCA6, 0xD8583E, 0.45),
		both(fill(vermilion, "M0 -6 C1 -16 4 -26 8 -40 L0 -40")).fading(0.95, -34, 0),
		both(fill(ink, "M32 -34 L41 -30 L39 16 C37 0 36 -18 32 -34")),
		phoenixEyes(2.6), both(fill(ink, "M5 -6 C8 -16 24 -21 39 -23 C30 -13 18 -11 5 -6")),
		both(brush(0xC47A60, 4, "M-9 39 C-4 41 4 41 9 39"), brush(maroon, 1.8, "M-2 36.5 C3 35.5 8 36.5 13 37.5"), brush(tan, 1, "M-5 47 C-2 46 2 46 5 47"),
			fill(ink, "M1 29 C8 27 15 31 20 39 C14 34 8 32 1 32"), fill(ink, "M0 50 L6 51 C6 60 3 66 0 72")),
		both(fill(vermilion, "M0 -88 C14 -90 26 -80 30 -62 L22 -68 L18 -60 L0 -66"), brush(maroon, 1, "M4 -86 C14 -82 20 -76 22 -68"),
			edged(silver, steel, 1.2, "M0 -34 C20 -36 36 -34 45 -22 C48 -56 24 -72 0 -74"), brush(steel, 1.3, "M6 -70 C16 -64 20 -58 22 -50M16 -68 C28 -62 34 -54 37 -44"),
			edged(gold, bronze, 1, "M0 -30 C8 -38 34 -36 45 -20 C52 -24 60 -34 62 -50 C56 -44 50 -42 46 -36 C34 -48 16 -46 10 -48 L0 -62"),
			line(azure, 2.6, "M9 -40 C22 -42 36 -38 45 -28"), pearls(1.6, "M5 -33 C16 -37 33 -34 42 -22"),
			pompom(chalk, 36, -53, 5.5), pompom(azure, 21, -56, 5), jewel(vermilion, 47, -20, 3),
			edged(gold, bronze, 0.8, "M0 -72 L6 -73 L2 -80 L5 -87 L0 -98")),
		jewel(vermilion, 0, -45, 4.6))
}
