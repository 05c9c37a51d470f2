package android.text.method;

public interface KeyListener {}
