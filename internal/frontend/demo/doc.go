// Package demo films a simulated person who does what the coach says. The coach
// gets only the pixels.
package demo
