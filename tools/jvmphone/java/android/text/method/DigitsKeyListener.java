package android.text.method;

/** Fyne's activity names it, though Chuhe has no field for numbers. */
public class DigitsKeyListener implements KeyListener {}
