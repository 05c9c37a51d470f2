package conventions

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"chuhe/internal/testkit"
)

// need runs tools/need on a system that has only the given stand-in commands and a few basic tools.
func need(t *testing.T, standIns map[string]string, jobs ...string) (string, error) {
	t.Helper()
	bin := t.TempDir()
	for _, name := range []string{"bash", "env", "sed", "sort", "tr", "uname", "xargs", "echo"} {
		path, err := exec.LookPath(name)
		if err == nil {
			err = os.Symlink(path, filepath.Join(bin, name))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	for name, script := range standIns {
		if err := os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+script), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command("tools/need", jobs...)
	cmd.Dir, cmd.Env = testkit.Root(t), []string{"PATH=" + bin}
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func TestNeedInstallsOnlyWhatIsMissing(t *testing.T) {
	debian := map[string]string{
		"go":         "",
		"sudo":       `exec "$@"`,
		"apt-get":    `echo "apt-get $*"`,
		"dpkg-query": `case $3 in xvfb) echo not-installed ;; xdotool) exit 1 ;; *) echo installed ;; esac`,
	}
	if out, err := need(t, debian, "test"); err != nil || out != "" {
		t.Errorf("with nothing missing it gave %v:\n%s", err, out)
	}
	if out, err := need(t, debian, "phone"); err != nil || !strings.HasSuffix(out, " install -y --no-install-recommends xdotool xvfb\n") {
		t.Errorf("want xdotool and xvfb installed; got %v:\n%s", err, out)
	}
	if out, err := need(t, debian, "nonsense"); err == nil || !strings.Contains(out, "unknown job nonsense") {
		t.Errorf("want an unknown job refused; got %v:\n%s", err, out)
	}
}

func TestNeedNamesWhatItCannotInstall(t *testing.T) {
	if out, err := need(t, map[string]string{"go": ""}, "test"); err != nil || !strings.Contains(out, "libasound2-dev") {
		t.Errorf("want the packages named; got %v:\n%s", err, out)
	}
	if out, err := need(t, nil, "test"); err == nil || !strings.Contains(out, "This needs Go 1.") {
		t.Errorf("want Go asked for; got %v:\n%s", err, out)
	}
}
