//go:build e2e

package jvmphone

import (
	"image"
	"slices"
)

func yieldMusic(p *phone) {
	hear := func(what string) { p.await("music "+what, p.sounds) }
	hush := func(what string) {
		quiet := 0 // times in a row, since the music has rests
		p.await("silence "+what, func() bool {
			quiet++
			if p.sounds() {
				quiet = 0
			}
			return quiet == 3
		})
	}
	hear("on the menu")
	p.do("unplug")
	hear("after the headphones are pulled")
	p.do("set", "call", "on")
	hush("during a call")
	p.do("set", "call", "off")
	hear("after a call")
	p.do("pause")
	hush("while paused")
	p.do("resume")
	hear("once resumed")

	p.do("stop")
	hush("in the background")
	p.do("set", "music", "on")
	p.do("resume")
	p.settle()
	if p.sounds() {
		p.t.Error("the music plays over the player's own")
	}
	p.do("stop")
	hush("in the background")
	p.do("set", "music", "off")
	p.do("resume")
	hear("once the player's own has ended")
}

func typeChinese(p *phone) {
	p.press("library.title")
	p.tap("library.search")
	p.awaitLast("keyboard", "class 1")
	p.do("type", 0, "zhongpao")
	p.see("zhongpao")
	p.do("type", 8, "中炮")
	p.see(p.text("library.search") + ", 中炮")
	p.await("the page to make room for the keyboard", func() bool {
		return !slices.ContainsFunc(p.nodes(), func(n node) bool { return n.bounds.Max.Y > p.pixels(740-260) })
	})
	p.do("back")
	p.awaitLast("keyboard", "hidden")
	p.tap("library.search") // which still has the focus
	p.awaitLast("keyboard", "class 1")
	p.do("back")
	p.awaitLast("keyboard", "hidden")
	p.see("library.search")
	p.do("back")
	p.control("library.title")
}

func followSettings(p *phone) {
	p.press("settings.title")
	underStatusBar := image.Pt(3, 3)
	p.awaitLast("icons", "dark")
	p.do("set", "night", "on")
	p.await("a dark page", func() bool { return p.brightness(underStatusBar) < 60 })
	p.awaitLast("icons", "white")
	p.press("settings.light")
	p.await("a light page", func() bool { return p.brightness(underStatusBar) > 200 })
	p.awaitLast("icons", "dark")

	title := p.see("settings.theme").bounds
	p.do("set", "font", 1.5)
	p.await("larger text", func() bool { return p.see("settings.theme").bounds.Dy() > title.Dy()*5/4 })
	p.awaitLast("icons", "dark") // though Fyne has just set them by the system's theme
	p.do("set", "font", 1)

	p.do("set", "locale", "zh-Hant-TW")
	p.language = "zh-Hant"
	p.see("settings.title")
	p.do("set", "locale", "en-GB")
	p.language = "en"
	p.see("settings.title")
	p.goHome()
}
