package shell

import "slices"

// Interrupt opens a page that was not asked for on this screen, such as one for a file from another app.
// The sheet that is open comes back afterwards, with what was typed into it.
func (n *Navigator) Interrupt(p Page) {
	n.stack[len(n.stack)-1].sheet = n.dialogs.sheet
	n.Open(p)
}

func (n *Navigator) restoreSheet() {
	if top := n.stack[len(n.stack)-1]; top.sheet != nil {
		n.dialogs.show(*top.sheet)
		top.sheet = nil
	}
}

// Find returns the lowest open page that is wanted, or nil.
func (n *Navigator) Find(wanted func(Page) bool) Page {
	for _, entry := range n.stack {
		if wanted(entry.page) {
			return entry.page
		}
	}
	return nil
}

// IsOpen reports whether a page is shown, or lies under the one that is.
func (n *Navigator) IsOpen(p Page) bool { return n.index(p) >= 0 }

// Drop closes a page that lies under another, so that Back passes it by.
func (n *Navigator) Drop(p Page) {
	if i := n.index(p); i > 0 && !n.IsTop(p) {
		n.stack = slices.Delete(n.stack, i, i+1)
		if closer, ok := p.(Closer); ok {
			closer.Close()
		}
	}
}

// Urgent returns the page that holds a game that cannot be paused, or nil.
func (n *Navigator) Urgent() Urgent {
	urgent, _ := n.Find(func(p Page) bool {
		u, ok := p.(Urgent)
		return ok && u.IsUrgent()
	}).(Urgent)
	return urgent
}
