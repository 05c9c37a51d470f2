// Package version holds the release number that the app and the commands report.
package version

// Number is the version of this release.
const Number = "1.0.0"
