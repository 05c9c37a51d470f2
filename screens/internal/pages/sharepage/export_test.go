package sharepage

import "chuhe/screens/internal/shell"

var Describe = describe

func Sending(p shell.Page) bool { return p.(*page).sending.Running() }
