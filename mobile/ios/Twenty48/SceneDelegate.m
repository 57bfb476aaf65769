@import AVFoundation;
@import UIKit;

#import "GameViewController.h"

/// Shows the game, and tells it when it leaves the screen and when it is back.
@interface SceneDelegate : UIResponder <UIWindowSceneDelegate>
@property(nonatomic, strong) UIWindow *window;
@end

@implementation SceneDelegate

/// The engine runs once in a process, but iOS can drop a scene and connect a new one.
- (GameViewController *)controller {
    static GameViewController *controller;
    if (controller == nil) {
        controller = [[GameViewController alloc] initWithNibName:nil bundle:nil];
    }
    return controller;
}

- (void)scene:(UIScene *)scene willConnectToSession:(UISceneSession *)session options:(UISceneConnectionOptions *)options {
    // The notes obey the silent switch, and let the player's music go on.
    [AVAudioSession.sharedInstance setCategory:AVAudioSessionCategoryAmbient error:NULL];
    self.window = [[UIWindow alloc] initWithWindowScene:(UIWindowScene *)scene];
    self.window.rootViewController = self.controller;
    [self.window makeKeyAndVisible];
}

- (void)sceneDidDisconnect:(UIScene *)scene {
    self.window.rootViewController = nil;
}

- (void)sceneDidBecomeActive:(UIScene *)scene {
    [self.controller resumeGame];
}

- (void)sceneWillResignActive:(UIScene *)scene {
    [self.controller suspendGame];
}

@end
