// Package conventions has no code. Its tests hold the repository to its own rules: the
// direction of imports, and one version and one identity in every file that packages the app.
package conventions
