// Package conventions has no code. Its tests hold the repository to its own rules: the direction of
// imports, one version and identity in every file that packages the app, and a build that sets itself up.
package conventions
