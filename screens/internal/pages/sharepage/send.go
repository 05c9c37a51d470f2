package sharepage

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"io"
	"time"

	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// content is something that can leave the app.
type content struct {
	name, mediaType string
	// slow is set if making it takes long enough to need a word.
	slow bool
	// data may be called on any goroutine.
	data func() ([]byte, error)
}

// textOf does not call a record text/plain, which a chat would take for a message and not for a file.
func (p *page) textOf(e kinds.Export) content {
	return content{name: p.name + e.Extension, mediaType: "application/octet-stream", data: func() ([]byte, error) {
		text, err := e.Write()
		return []byte(text), err
	}}
}

func (p *page) pictureOf(draw func() image.Image) content {
	return content{name: p.name + ".png", mediaType: "image/png", data: func() ([]byte, error) {
		var file bytes.Buffer
		err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, draw())
		return file.Bytes(), err
	}}
}

func (p *page) copy(c content) {
	env := p.env
	data, err := c.data()
	if err != nil {
		env.Dialogs.Tell(env.Text("export.failed"), env.Words.Fault(err))
		return
	}
	env.Platform.SetClipboard(string(data))
	env.Dialogs.Toast(env.Text("export.copied"))
}

func (p *page) save(c content) {
	p.env.SaveFile(c.name, func(file io.Writer) error {
		if c.slow {
			p.env.Post(func() { p.env.Dialogs.Toast(p.env.Text("share.making")) })
		}
		data, err := c.data()
		if err == nil {
			_, err = file.Write(data)
		}
		return err
	}, func() { p.env.Dialogs.Toast(p.env.Text("export.saved")) })
}

// The system's sheet takes a moment to appear, in which a second tap would bring up a second one.
const sheetDelay = time.Second

// send makes the data in the background, and hands it over.
func (p *page) send(c content, hand func(content, []byte)) {
	env := p.env
	if p.sending.Running() || env.Clock.Now().Sub(p.lastSent) < sheetDelay {
		return
	}
	if c.slow {
		env.Dialogs.Toast(env.Text("share.making"))
	}
	p.sending.Start(func(context.Context, func(func())) func() {
		data, err := c.data()
		return func() {
			if c.slow {
				env.Dialogs.CloseToast()
			}
			if err != nil {
				env.Dialogs.Tell(env.Text("share.failed"), env.Words.WriteProblem(err))
				return
			}
			p.lastSent = env.Clock.Now()
			hand(c, data)
		}
	})
}

// longestMessage is in bytes. Android passes at most 1 MB between apps, at two bytes a character and more than once.
const longestMessage = 100_000

func (p *page) sendText(c content, data []byte) {
	if len(data) > longestMessage {
		p.env.Dialogs.Toast(p.env.Text("share.too_long"))
		p.sendFile(c, data)
		return
	}
	p.env.Platform.ShareText(string(data), p.offerInstead(ui.IconCopy, "export.copy", func() { p.copy(c) }))
}

func (p *page) sendFile(c content, data []byte) {
	p.env.Platform.ShareFile(c.name, c.mediaType, data, p.offerInstead(ui.IconExport, "export.save", func() { p.save(c) }))
}

// offerInstead returns the callback for a sheet that did not open.
func (p *page) offerInstead(icon ui.Icon, key string, action func()) func(error) {
	env := p.env
	return func(err error) {
		env.Dialogs.Ask(shell.Question{
			Title: env.Text("share.failed"), Body: env.Words.WriteProblem(err), Icon: icon, Yes: env.Text(key), Accepted: action,
		})
	}
}
