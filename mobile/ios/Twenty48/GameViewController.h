@import Mobile;
@import UIKit;

/// The engine's view, which here also starts the game and tells it of touches,
/// the safe area and the system's settings.
@interface GameViewController : MobileEbitenViewController

/// Makes the status bar readable on a page of that colour.
- (void)matchPage:(UIColor *)page dark:(BOOL)dark;

@end
