/**
 * The LMS is `missing`, has `failed` to take something, or has `saved` the score; it launched the page for `review` or
 * `practice`, and records nothing; or the attempt is `tooLong` for it to resume.
 */
export type Status = 'missing' | 'failed' | 'saved' | 'review' | 'practice' | 'tooLong';

/** What the page of a SCORM package shows. */
export interface PackagedActivity {
  title: string;
  lang: string;
  attributes: Record<string, string>;
  words: Record<Status, string>;
}
