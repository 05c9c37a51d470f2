package android.os;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import phone.Journal;

public class ParcelFileDescriptor {
  public static class FileDescriptorDetachedException extends IOException {}

  private static final int MODE_READ_ONLY = 0x10000000;

  public final RandomAccessFile file;
  /** What the other end of the pipe reports, or null. */
  public IOException peerError;

  public ParcelFileDescriptor(File path, String mode) throws FileNotFoundException {
    file = new RandomAccessFile(path, mode);
    Journal.note("descriptor", "opened");
  }

  public static ParcelFileDescriptor open(File path, int mode) throws FileNotFoundException {
    return new ParcelFileDescriptor(path, mode == MODE_READ_ONLY ? "r" : "rw");
  }

  public int getFd() throws IOException, ReflectiveOperationException {
    var number = FileDescriptor.class.getDeclaredField("fd");
    number.setAccessible(true);
    return number.getInt(file.getFD());
  }

  public void checkError() throws IOException {
    if (peerError != null) throw peerError;
  }

  public void close() throws IOException {
    file.close();
    Journal.note("descriptor", "closed");
  }
}
