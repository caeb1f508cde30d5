/* Debian's Wine 8 lacks the clock that counts through sleep. This is linked into the test builds in its place. */

__declspec(dllimport) int QueryUnbiasedInterruptTime(unsigned long long *time);

void QueryInterruptTime(unsigned long long *time) {
  QueryUnbiasedInterruptTime(time);
}

void (*__imp_QueryInterruptTime)(unsigned long long *) = QueryInterruptTime;
