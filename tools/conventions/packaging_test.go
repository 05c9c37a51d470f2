package conventions

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/BurntSushi/toml"

	"chuhe/internal/testkit"
	"chuhe/internal/version"
)

// appID can never change: a phone would take the result for another app, without the player's data.
const appID = "app.chuhe.game"

func read(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(testkit.Root(t), name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestFyneAppDescribesThisRelease(t *testing.T) {
	var app struct{ Details struct{ ID, Version string } }
	if err := toml.Unmarshal(read(t, "FyneApp.toml"), &app); err != nil {
		t.Fatal(err)
	}
	if app.Details.ID != appID || app.Details.Version != version.Number {
		t.Errorf("FyneApp.toml describes %v, want %s %s", app.Details, appID, version.Number)
	}
}

func TestManifestTakesItsVersionFromFyneApp(t *testing.T) {
	var manifest struct {
		Package string `xml:"package,attr"`
		Name    string `xml:"versionName,attr"`
		Code    string `xml:"versionCode,attr"`
	}
	if err := xml.Unmarshal(read(t, "tools/android/AndroidManifest.xml"), &manifest); err != nil {
		t.Fatal(err)
	}
	if manifest.Package != appID {
		t.Errorf("the package is %s, want %s", manifest.Package, appID)
	}
	if manifest.Name+manifest.Code != "" {
		t.Error("the manifest has a version of its own, which would win over that of FyneApp.toml")
	}
}

func TestInfoPlistNamesTheAppAndExplainsTheNetwork(t *testing.T) {
	plist := read(t, "tools/ios/Info.plist")
	if err := xml.Unmarshal(plist, new(struct{})); err != nil {
		t.Fatal(err)
	}
	values := map[string]string{}
	for _, match := range regexp.MustCompile(`<key>(\w+)</key>\s*<string>(.*?)</string>`).FindAllStringSubmatch(string(plist), -1) {
		values[match[1]] = match[2]
	}
	if id := values["CFBundleIdentifier"]; id != appID {
		t.Errorf("the bundle is %s, want %s", id, appID)
	}
	if values["NSLocalNetworkUsageDescription"] == "" {
		t.Error("without NSLocalNetworkUsageDescription, iOS blocks play on the local network")
	}
}

func TestTheIOSBundleMakesItsDeclarations(t *testing.T) {
	manifest := read(t, "tools/ios/PrivacyInfo.xcprivacy")
	if err := xml.Unmarshal(manifest, new(struct{})); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"tools/ios/Info.plist":            `<key>ITSAppUsesNonExemptEncryption</key>\s*<false/>`,
		"tools/ios/PrivacyInfo.xcprivacy": `(?s)<key>NSPrivacyTracking</key>\s*<false/>.*FileTimestamp.*C617\.1.*SystemBootTime.*35F9\.1`,
		"tools/ios/build":                 `cp .*PrivacyInfo\.xcprivacy`,
	} {
		if !regexp.MustCompile(want).Match(read(t, name)) {
			t.Errorf("%s lacks %s", name, want)
		}
	}
}
