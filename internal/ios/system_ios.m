#import <AVFoundation/AVFoundation.h>
#import <UIKit/UIKit.h>
#import <objc/runtime.h>

#include "_cgo_export.h"
#include "bridge_ios.h"

void chuheListen(void) {
  // Fyne's controller spells this method "touchesCanceled", so UIKit never calls it.
  IMP cancelled = imp_implementationWithBlock(^(id controller, NSSet *touches, UIEvent *event) {
    chuheTouchCancelled();
  });
  class_addMethod(objc_getClass("GoAppAppController"), @selector(touchesCancelled:withEvent:), cancelled, "v@:@@");

  @autoreleasepool {
    for (NSNotificationName name in @[ UIContentSizeCategoryDidChangeNotification, UIApplicationSignificantTimeChangeNotification ]) {
      [NSNotificationCenter.defaultCenter addObserverForName:name object:nil queue:nil usingBlock:^(NSNotification *note) {
        chuheSettingsChanged();
      }];
    }
  }
}

bool chuheMixAudio(void) {
  @autoreleasepool {
    return [[AVAudioSession sharedInstance] setCategory:AVAudioSessionCategoryAmbient error:nil];
  }
}

double chuheFontScale(void) {
  const double usualBodySize = 17;
  @autoreleasepool {
    return [UIFont preferredFontForTextStyle:UIFontTextStyleBody].pointSize / usualBodySize;
  }
}

long chuheZoneOffset(void) {
  @autoreleasepool {
    [NSTimeZone resetSystemTimeZone];
    return NSTimeZone.systemTimeZone.secondsFromGMT;
  }
}

void chuheSpeak(const char *text, const char *language) {
  @autoreleasepool {
    AVSpeechUtterance *utterance = [AVSpeechUtterance speechUtteranceWithString:@(text)];
    utterance.voice = [AVSpeechSynthesisVoice voiceWithLanguage:@(language)];
    dispatch_async(dispatch_get_main_queue(), ^{
      static AVSpeechSynthesizer *speaker;
      speaker = speaker ?: [AVSpeechSynthesizer new];
      [speaker speakUtterance:utterance];
    });
  }
}

void chuheTap(double intensity) {
  dispatch_async(dispatch_get_main_queue(), ^{
    static UIImpactFeedbackGenerator *motor;
    motor = motor ?: [[UIImpactFeedbackGenerator alloc] initWithStyle:UIImpactFeedbackStyleMedium];
    [motor impactOccurredWithIntensity:intensity];
  });
}
