#import <UIKit/UIKit.h>
#import <UniformTypeIdentifiers/UniformTypeIdentifiers.h>

#include "_cgo_export.h"
#include "bridge_ios.h"

static void refuse(uintptr_t request) { chuheAnswered(request, NULL, NULL, "another sheet is open"); }

// presenter is nil while a sheet is showing, as UIKit shows only one.
static UIViewController *presenter(void) {
  UIViewController *root = UIApplication.sharedApplication.delegate.window.rootViewController;
  return root.presentedViewController == nil ? root : nil;
}

@interface ChuhePicker : NSObject <UIDocumentPickerDelegate>
@property(nonatomic) uintptr_t request;
@property(nonatomic) BOOL keepsPlace;
@end

// A picker does not retain its delegate.
static ChuhePicker *waiting;

@implementation ChuhePicker

- (void)answer:(NSURL *)url {
  uintptr_t request = self.request;
  self.request = 0;
  if (request != 0) {
    void *place = url != nil && self.keepsPlace ? (__bridge_retained void *)url : NULL;
    chuheAnswered(request, (char *)url.fileSystemRepresentation, place, NULL);
  }
}

- (void)documentPicker:(UIDocumentPickerViewController *)picker didPickDocumentsAtURLs:(NSArray<NSURL *> *)urls {
  [self answer:urls.firstObject];
}

- (void)documentPickerWasCancelled:(UIDocumentPickerViewController *)picker {
  [self answer:nil];
}

@end

static void pick(uintptr_t request, BOOL keepsPlace, UIDocumentPickerViewController * (^make)(void)) {
  dispatch_async(dispatch_get_main_queue(), ^{
    UIViewController *root = presenter();
    if (root == nil) {
      refuse(request);
      return;
    }
    [waiting answer:nil]; // in case the last picker closed without a word
    waiting = [ChuhePicker new];
    waiting.request = request;
    waiting.keepsPlace = keepsPlace;
    UIDocumentPickerViewController *picker = make();
    picker.delegate = waiting;
    [root presentViewController:picker animated:YES completion:nil];
  });
}

void chuhePickFile(uintptr_t request) {
  pick(request, NO, ^{
    return [[UIDocumentPickerViewController alloc] initForOpeningContentTypes:@[ UTTypeData ] asCopy:YES];
  });
}

void chuhePickPlace(uintptr_t request, const char *placeholder) {
  @autoreleasepool {
    NSURL *file = [NSURL fileURLWithPath:@(placeholder)];
    pick(request, YES, ^{
      return [[UIDocumentPickerViewController alloc] initForExportingURLs:@[ file ] asCopy:NO];
    });
  }
}

char *chuheFillPlace(void *place, const char *source) {
  @autoreleasepool {
    NSURL *url = (__bridge_transfer NSURL *)place;
    NSError *problem = nil;
    NSData *content = [NSData dataWithContentsOfFile:@(source) options:NSDataReadingMappedIfSafe error:&problem];
    __block NSError *writeProblem = nil;
    __block BOOL written = NO;
    if (content != nil) {
      BOOL scoped = [url startAccessingSecurityScopedResource];
      [[NSFileCoordinator new] coordinateWritingItemAtURL:url options:0 error:&problem byAccessor:^(NSURL *current) {
        NSError *error = nil;
        written = [content writeToURL:current options:0 error:&error];
        writeProblem = error;
      }];
      if (scoped) {
        [url stopAccessingSecurityScopedResource];
      }
    }
    return written ? NULL : strdup((writeProblem ?: problem).localizedDescription.UTF8String ?: "the file was not written");
  }
}

void chuheShare(uintptr_t request, const char *textOrPath, bool isPath) {
  @autoreleasepool {
    NSString *text = @(textOrPath);
    id item = isPath ? (id)[NSURL fileURLWithPath:text] : (id)text;
    dispatch_async(dispatch_get_main_queue(), ^{
      UIViewController *root = presenter();
      if (root == nil) {
        refuse(request);
        return;
      }
      UIActivityViewController *sheet = [[UIActivityViewController alloc] initWithActivityItems:@[ item ] applicationActivities:nil];
      // An iPad shows it as a popover, which must be told where to stand.
      UIPopoverPresentationController *popover = sheet.popoverPresentationController;
      popover.sourceView = root.view;
      popover.sourceRect = CGRectMake(root.view.center.x, root.view.center.y, 0, 0);
      popover.permittedArrowDirections = 0;
      [root presentViewController:sheet animated:YES completion:nil];
      chuheAnswered(request, NULL, NULL, NULL);
    });
  }
}
