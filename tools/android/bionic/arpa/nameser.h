// Included by code that uses nothing from it.
