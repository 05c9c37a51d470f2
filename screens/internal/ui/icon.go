package ui

import (
	"fmt"
	"hash/crc32"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Icon is a line drawing: the data of an SVG path on a grid of 24 by 24.
type Icon string

const ring = "M12 3.5a8.5 8.5 0 0 1 0 17a8.5 8.5 0 0 1 0-17z"

// The icons.
const (
	IconBack      Icon = "M14.5 5l-7 7l7 7"
	IconNext      Icon = "M9.5 5l7 7l-7 7"
	IconFirst     Icon = "M17 5l-7 7l7 7M6.5 5v14"
	IconLast      Icon = "M7 5l7 7l-7 7M17.5 5v14"
	IconUp        Icon = "M12 19V5M6 11l6-6l6 6"
	IconDown      Icon = "M12 5v14M6 13l6 6l6-6"
	IconPlay      Icon = "M8 5v14l11-7z"
	IconPause     Icon = "M8.5 5v14M15.5 5v14"
	IconCheck     Icon = "M5 12.5l4.5 4.5L19 7.5"
	IconClose     Icon = "M6 6l12 12M18 6L6 18"
	IconAdd       Icon = "M12 5v14M5 12h14"
	IconLess      Icon = "M5 12h14"
	IconMore      Icon = "M4.5 7h15M4.5 12h15M4.5 17h15"
	IconUndo      Icon = "M8.5 5L4 9.5L8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10"
	IconRedo      Icon = "M15.5 5L20 9.5L15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14"
	IconRestart   Icon = "M5 12a7.5 7.5 0 1 0 2.3-5.4L4.8 9M4.5 4.5V9.2H9.2"
	IconFlip      Icon = "M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5"
	IconHint      Icon = "M9 16c0-2.5-3-3.3-3-6.5a6 6 0 0 1 12 0c0 3.2-3 4-3 6.5zM9.5 18.8h5M11 21.3h2"
	IconDraw      Icon = ring + "M8.5 10h7M8.5 14h7"
	IconResign    Icon = "M6 21V4M6 4.5c4-2 7 2.5 12 .5v8.5c-5 2-8-2.5-12-.5"
	IconSound     Icon = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM15.3 9a4 4 0 0 1 0 6M18 6.3a8 8 0 0 1 0 11.4"
	IconMuted     Icon = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5"
	IconMusic     Icon = "M9 17.5V6l10-2v11.5M9 17.5a2.5 2.5 0 0 1-5 0a2.5 2.5 0 0 1 5 0zM19 15.5a2.5 2.5 0 0 1-5 0a2.5 2.5 0 0 1 5 0z"
	IconHelp      Icon = ring + "M9.5 9.7c0-3.2 5-3.2 5 0c0 2-2.5 1.8-2.5 3.8M12 16.5v.2"
	IconInfo      Icon = ring + "M12 11v5.5M12 7.7v.2"
	IconWarning   Icon = "M12 4l9 15.5H3zM12 10v4.2M12 16.8v.2"
	IconSettings  Icon = "M4 7.5h9M18 7.5h2M4 16.5h2M11 16.5h9M13 7.5a2.5 2.5 0 0 1 5 0a2.5 2.5 0 0 1-5 0zM6 16.5a2.5 2.5 0 0 1 5 0a2.5 2.5 0 0 1-5 0z"
	IconExit      Icon = "M10 4H5v16h5M10 12h10M16 8l4 4l-4 4"
	IconHome      Icon = "M3.5 11.5L12 4l8.5 7.5M6 10v10h12V10"
	IconComputer  Icon = "M6.5 6.5h11v11h-11zM10 10h4v4h-4zM10 3v3.5M14 3v3.5M10 17.5V21M14 17.5V21M3 10h3.5M3 14h3.5M17.5 10H21M17.5 14H21"
	IconPerson    Icon = "M12 4a3.7 3.7 0 0 1 0 7.4a3.7 3.7 0 0 1 0-7.4zM5 20c0-7.5 14-7.5 14 0"
	IconPeople    Icon = "M9 5a3.2 3.2 0 0 1 0 6.4a3.2 3.2 0 0 1 0-6.4zM3 19.5c0-7 12-7 12 0M15.5 5.2c3.5 .8 3.5 5.2 0 6M17.5 14.5c2.2 .7 3.5 2.4 3.5 5"
	IconNetwork   Icon = "M3 9.5c5-5 13-5 18 0M6 12.8c3.4-3.3 8.6-3.3 12 0M9 16c1.7-1.6 4.3-1.6 6 0M12 19v.2"
	IconBook      Icon = "M12 6.5C10 4.8 7 4.5 3.5 5v13c3.5-.5 6.5-.2 8.5 1.5c2-1.7 5-2 8.5-1.5V5c-3.5-.5-6.5-.2-8.5 1.5zM12 6.5v13"
	IconLesson    Icon = "M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 11.7v4.5c3 2.7 8 2.7 11 0v-4.5M21.5 9.5V15"
	IconPuzzle    Icon = ring + "M12 8a4 4 0 0 1 0 8a4 4 0 0 1 0-8zM12 11.9v.2"
	IconChart     Icon = "M4 4v16h16M7.5 15l3.5-4.5l3 2.5l5-6"
	IconList      Icon = "M9 7h11M9 12h11M9 17h11M4.5 7h.3M4.5 12h.3M4.5 17h.3"
	IconBoard     Icon = "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16"
	IconClock     Icon = ring + "M12 7.5V12l3 2"
	IconStar      Icon = "M12 3.7l2.5 5.4l5.9 .7l-4.4 4l1.2 5.9L12 16.8l-5.2 2.9L8 13.8l-4.4-4l5.9-.7z"
	IconDice      Icon = "M6.5 4h11Q20 4 20 6.5v11Q20 20 17.5 20h-11Q4 20 4 17.5v-11Q4 4 6.5 4zM8.5 8.4v.2M12 11.9v.2M15.5 15.4v.2M15.5 8.4v.2M8.5 15.4v.2"
	IconEye       Icon = "M2.5 12c4.5-8 14.5-8 19 0c-4.5 8-14.5 8-19 0zM12 9.3a2.7 2.7 0 0 1 0 5.4a2.7 2.7 0 0 1 0-5.4z"
	IconSearch    Icon = "M10.5 4a6.5 6.5 0 0 1 0 13a6.5 6.5 0 0 1 0-13zM15.3 15.3L20 20"
	IconEdit      Icon = "M4 20l1-4.5L16 4.5L19.5 8l-11 11zM13.5 7l3.5 3.5"
	IconErase     Icon = "M9 19.5l-5-5L14 4.5l6.5 6.5l-8.5 8.5M9 19.5h11M8.5 10l6.5 6.5"
	IconDelete    Icon = "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.3 11v5M13.7 11v5"
	IconSave      Icon = "M6.5 4h11v16.5L12 16.3l-5.5 4.2z"
	IconImport    Icon = "M12 4v11M7.5 10.5L12 15l4.5-4.5M4.5 15.5V20h15v-4.5"
	IconExport    Icon = "M12 15V4M7.5 8.5L12 4l4.5 4.5M4.5 15.5V20h15v-4.5"
	IconCopy      Icon = "M8.5 8.5H20V20H8.5zM15.5 5.5V4H4v11.5h1.5"
	IconPicture   Icon = "M3.5 5h17v14h-17zM3.5 16l5-5l4.5 4.5l2.5-2.5l5 5M16 9v.2"
	IconComment   Icon = "M4 5h16v11h-9l-4.5 4v-4H4z"
	IconLock      Icon = "M5.5 10.5h13V20h-13zM8.5 10.5V7.5a3.5 3.5 0 0 1 7 0v3"
	IconNumber    Icon = ring + "M10 10l2.5-2v8"
	IconStones    Icon = "M5.5 15.7a2.8 2.8 0 0 1 0 5.6a2.8 2.8 0 0 1 0-5.6zM12 9.2a2.8 2.8 0 0 1 0 5.6a2.8 2.8 0 0 1 0-5.6zM18.5 2.7a2.8 2.8 0 0 1 0 5.6a2.8 2.8 0 0 1 0-5.6zM7.6 16.4L9.9 14.1M14.1 9.9l2.3-2.3"
	IconHourglass Icon = "M6.5 4h11M6.5 20h11M8 4c0 6 8 10 8 16M16 4c0 6-8 10-8 16"
)

// Image draws the icon in a square.
func (i Icon) Image(side float32, tint Tint) *canvas.Image {
	image := &canvas.Image{Resource: i.resource(tint), FillMode: canvas.ImageFillContain}
	image.SetMinSize(fyne.NewSquareSize(side))
	return image
}

func (i Icon) resource(tint Tint) fyne.Resource {
	c := tint.Color()
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" width="24" height="24">`+
		`<path d="%s" fill="none" stroke="#%02x%02x%02x" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round"/></svg>`,
		i, c.R, c.G, c.B)
	// Fyne caches the raster under the resource's name.
	return fyne.NewStaticResource(fmt.Sprintf("icon-%08x.svg", crc32.ChecksumIEEE(svg)), svg)
}
