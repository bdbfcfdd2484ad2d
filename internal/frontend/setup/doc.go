// Package setup holds the shell scripts behind the Makefile and their tests, and below it the packer of releases.
package setup
